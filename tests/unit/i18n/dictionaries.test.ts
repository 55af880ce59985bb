import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LANGUAGES, matchLanguage } from '../../../src/lib/i18n/languages';

const files = import.meta.glob('../../../src/lib/i18n/{en,zh}/*.ts', { eager: true, import: 'default' });
const english = Object.keys(files).filter((file) => file.includes('/en/'));

const entries = (text, path = '') =>
  typeof text === 'object'
    ? Object.entries(text).flatMap(([key, inner]) => entries(inner, `${path}.${key}`))
    : [[path, text]];

test.each(english)('%s is all there in Chinese', (file) => {
  const [en, zh] = [file, file.replace('/en/', '/zh/')].map((name) => new Map(entries(files[name])));
  expect([...zh.keys()].sort()).toEqual([...en.keys()].sort());
  const leftInEnglish = [...zh].filter(
    ([, text]) => typeof text === 'string' && /[a-z]{3,} [a-z]{3,}/.test(text),
  );
  expect(leftInEnglish).toEqual([]);
});

test('the language is the first of the browser’s that the app speaks, or else English', () => {
  expect([['fr', 'zh-HK', 'en'], ['en-US', 'zh'], ['de'], []].map(matchLanguage)).toEqual([
    'zh',
    'en',
    'en',
    'en',
  ]);
});

test('the script that picks the language before the first paint knows every language', () => {
  expect(readFileSync('src/app.html', 'utf8')).toContain(`(${LANGUAGES.join('|')})`);
});
