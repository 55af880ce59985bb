import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

// Imports point one way: routes → a game's ui → its controller → its rules → core.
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
const APP = folders('controller', 'render', 'worker', 'save', 'platform', 'i18n');
const BOTH_GAMES = [game('merge'), game('battle')];

const forbid = (files, ...patterns) => ({
  files: files.map((folder) => `src/${folder}/**`),
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

const gameLayers = (name, other, builtOnRules) => {
  const inGame = (...names) => names.map((folder) => `lib/${name}/${folder}`);
  const always = [STORAGE, game(other)];
  return [
    forbid([`lib/${name}`], ...always, folders('routes')),
    forbid(inGame('controller'), ...always, SCREENS),
    forbid(inGame('worker'), ...always, SCREENS, FRAMEWORK, APP),
    forbid(inGame(...builtOnRules), ...always, SCREENS, FRAMEWORK, APP),
    forbid(inGame('rules'), ...always, SCREENS, FRAMEWORK, APP, folders(...builtOnRules)),
  ];
};

const IMPURE = Object.keys(globals.browser).filter((name) => !['structuredClone'].includes(name));
const INEXACT = ['sin', 'cos', 'tan', 'atan2', 'pow', 'hypot', 'exp', 'log'];
const math = (names, message) => names.map((property) => ({ object: 'Math', property, message }));
const NO_RANDOM = math(['random'], 'Chance comes from a seed.');

export default defineConfig(
  globalIgnores(['.svelte-kit', 'build', 'test-results', 'playwright-report']),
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
  forbid(['lib/ui'], STORAGE, ...BOTH_GAMES),
  forbid(['lib/platform', 'lib/i18n'], STORAGE, ...BOTH_GAMES, SCREENS),
  forbid(['lib/save'], ...BOTH_GAMES, SCREENS),
  forbid(['lib/core'], STORAGE, ...BOTH_GAMES, SCREENS, FRAMEWORK, APP),
  gameLayers('merge', 'battle', ['bot', 'link']),
  gameLayers('battle', 'merge', ['campaign', 'bot', 'link']),
  // A fight is drawn in its worker: the entry may use the renderer, which therefore keeps clear of the app too.
  {
    ...forbid(
      [],
      STORAGE,
      game('merge'),
      SCREENS,
      FRAMEWORK,
      folders('controller', 'save', 'platform', 'i18n'),
    ),
    files: ['src/lib/battle/render/**', 'src/lib/battle/worker/entry.ts'],
  },
  {
    files: ['src/lib/core/**', 'src/lib/*/{rules,campaign,bot,link}/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', ...IMPURE],
      'no-restricted-properties': ['error', ...NO_RANDOM],
    },
  },
  {
    files: ['src/lib/battle/{rules,campaign}/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...NO_RANDOM,
        ...math(INEXACT, 'Engines may round this differently.'),
      ],
    },
  },
);
