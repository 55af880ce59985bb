import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import { resolve } from 'node:path';
import ts from 'typescript-eslint';

// Imports point one way: routes → a game's ui → its controller → its content → its rules → core.
const folders = (...names) => ({
  regex: `(^\\$lib|^\\.\\.)/(.*/)?(${names.join('|')})/|(^\\$lib|\\.\\.)/(${names.join('|')})$`,
  message: 'Imports point one way: see docs/architecture.md.',
});
const game = (name) => ({ ...folders(name), regex: `(^\\$lib|\\.\\.)/${name}(/|$)` });
const STORAGE = { regex: '^idb-keyval', message: 'Only save/ touches IndexedDB.' };
const FRAMEWORK = {
  regex: '^(svelte|\\$app|\\$lib)|\\.svelte$',
  message: 'Rules run without the framework.',
};
const SCREENS = folders('ui', 'routes');
const APP = folders('controller', 'save', 'platform', 'i18n');
const DRAWING = ['render', 'stage', 'worker'];
const BUILT_ON_CONTENT = ['campaign', 'bot', 'link'];
const GAMES = [game('merge'), game('battle'), game('expedition')];

/** A later entry replaces an earlier one for the files that both name. */
const forbid = (places, ...patterns) => ({
  files: places.map((place) => (place.endsWith('.ts') ? `src/${place}` : `src/${place}/**`)),
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

const gameLayers = (name, ...others) => {
  const inGame = (...places) => places.map((place) => `lib/${name}/${place}`);
  const always = [STORAGE, ...others.map(game)];
  const inWorker = [...always, SCREENS, FRAMEWORK, APP];
  const pure = [...inWorker, folders(...DRAWING)];
  return [
    forbid([`lib/${name}`], ...always, folders('routes')),
    forbid(inGame('controller'), ...always, SCREENS),
    forbid(inGame(...DRAWING), ...inWorker),
    forbid(inGame(...BUILT_ON_CONTENT), ...pure),
    forbid(inGame('rules'), ...pure, folders('content', ...BUILT_ON_CONTENT)),
    // A released index hands on content, so that its exports keep working as they were released.
    forbid(inGame('content', 'rules/index.ts', 'rules/released.ts'), ...pure, folders(...BUILT_ON_CONTENT)),
  ];
};

const NO_CYCLES = {
  files: ['src/**/*.{ts,svelte}'],
  plugins: { 'import-x': importX },
  // For the components that a script imports.
  languageOptions: { parserOptions: { parser: ts.parser } },
  settings: {
    'import-x/extensions': ['.ts', '.svelte'],
    'import-x/resolver-next': [
      createNodeResolver({ extensions: ['.ts', '.js'], alias: { $lib: [resolve('src/lib')] } }),
    ],
    'import-x/parsers': { '@typescript-eslint/parser': ['.ts'], 'svelte-eslint-parser': ['.svelte'] },
  },
  rules: { 'import-x/no-cycle': ['error', { ignoreExternal: true }] },
};

const NOT_WORDS = {
  regex: '^(?!\\./|\\.\\./numbers$)',
  allowTypeImports: true,
  message: 'Whatever a dictionary imports is fetched with it: take the value as an argument.',
};

const KIT_NAVIGATION = {
  selector: 'ImportSpecifier[imported.name=/^(goto|pushState|replaceState)$/]',
  message: 'Use platform/navigation, which keeps the screen and the address together.',
};

const SAVE_WRITES = ['change', 'update'].map((property) => ({
  object: 'save',
  property,
  message: 'Components write no save: call a controller.',
}));

const IMPURE = Object.keys(globals.browser).filter((name) => !['structuredClone'].includes(name));
const INEXACT = ['sin', 'cos', 'tan', 'atan2', 'pow', 'hypot', 'exp', 'log'];
const math = (names, message) => names.map((property) => ({ object: 'Math', property, message }));
const NO_RANDOM = math(['random'], 'Chance comes from a seed.');

export default defineConfig(
  globalIgnores(['.svelte-kit', 'build', 'test-results', 'playwright-report', 'src/lib/i18n/zh-Hant']),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // Every address comes from `address()`, which adds the base path; the rule only knows `resolve()`.
    rules: { 'svelte/no-navigation-without-resolve': 'off' },
  },
  {
    files: ['src/**/*.{ts,svelte}', 'scripts/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src/**'],
    ignores: ['src/lib/save/**'],
    rules: { 'no-restricted-globals': ['error', 'indexedDB'] },
  },
  forbid(['routes'], STORAGE),
  forbid(['lib/ui', 'lib/village'], STORAGE, ...GAMES),
  forbid(['lib/platform', 'lib/i18n'], STORAGE, ...GAMES, SCREENS),
  forbid(['lib/save'], ...GAMES, SCREENS, folders('i18n')),
  forbid(['lib/core'], STORAGE, ...GAMES, SCREENS, FRAMEWORK, APP),
  gameLayers('merge', 'battle', 'expedition'),
  gameLayers('battle', 'merge', 'expedition'),
  // The expedition stands on the battle, and nothing but its routes imports it.
  gameLayers('expedition', 'merge'),
  {
    files: ['src/lib/i18n/*/*.ts'],
    rules: { 'no-restricted-imports': ['error', { patterns: [NOT_WORDS] }] },
  },
  {
    files: ['src/**'],
    ignores: ['src/lib/platform/navigation.svelte.ts'],
    rules: { 'no-restricted-syntax': ['error', KIT_NAVIGATION] },
  },
  NO_CYCLES,
  { files: ['src/**/*.svelte'], rules: { 'no-restricted-properties': ['error', ...SAVE_WRITES] } },
  {
    files: ['src/lib/core/**', 'src/lib/*/{rules,content,campaign,bot,link}/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', ...IMPURE],
      'no-restricted-properties': ['error', ...NO_RANDOM],
    },
  },
  {
    files: ['src/lib/{battle,expedition}/{rules,content,campaign}/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...NO_RANDOM,
        ...math(INEXACT, 'Engines may round this differently.'),
      ],
    },
  },
);
