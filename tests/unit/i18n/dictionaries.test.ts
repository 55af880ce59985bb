import { expect, test } from 'vitest';
import { toTraditional } from '../../../scripts/traditional';
import { dateAndTime, fullDay, monthOf, shortDay } from '../../../src/lib/i18n/dates';
import { speak } from '../../../src/lib/i18n/dictionary.svelte';
import { language } from '../../../src/lib/i18n/language.svelte';
import { LANGUAGE_FACTS, LANGUAGES, matchLanguage } from '../../../src/lib/i18n/languages';
import { grouped } from '../../../src/lib/i18n/numbers';

// Traditional Chinese is made from the Simplified, file for file.
const WRITTEN = LANGUAGES.filter((id) => id !== 'en' && id !== 'zh-Hant');
const files = import.meta.glob(['../../../src/lib/i18n/*/*.ts', '!**/zh-Hant/*'], {
  eager: true,
  import: 'default',
});
const english = Object.keys(files).filter((file) => file.includes('/en/'));

const entries = (text, path = '') =>
  typeof text === 'object'
    ? Object.entries(text).flatMap(([key, inner]) => entries(inner, `${path}.${key}`))
    : [[path, text]];
const linesOf = (file, id) => new Map(entries(files[file.replace('/en/', `/${id}/`)]));

test.each(english)('%s is all there in every language', (file) => {
  for (const id of WRITTEN)
    expect([...linesOf(file, id).keys()].sort(), id).toEqual([...linesOf(file, 'en').keys()].sort());
  const leftInEnglish = [...linesOf(file, 'zh')].filter(
    ([, text]) => typeof text === 'string' && /[a-z]{3,} [a-z]{3,}/.test(text),
  );
  expect(leftInEnglish).toEqual([]);
});

test.each([
  [['fr', 'zh-HK', 'en'], 'zh-Hant'],
  [['zh-TW'], 'zh-Hant'],
  [['zh-tw'], 'zh-Hant'],
  [['zh-Hant-CN'], 'zh-Hant'],
  [['zh-Hans-HK'], 'zh'],
  [['zh-SG'], 'zh'],
  [['auto', 'en-US', 'zh'], 'en'],
  [['de'], 'en'],
  [[], 'en'],
])('a browser that asks for %j gets %s', (tags, id) => {
  expect(matchLanguage(tags)).toBe(id);
});

test.each(LANGUAGES)('%s is asked for by its id and its tag, and no other is', (id) => {
  for (const tag of [id, LANGUAGE_FACTS[id].tag])
    expect(LANGUAGES.filter((other) => LANGUAGE_FACTS[other].askedBy.test(tag))).toEqual([id]);
});

test.each([
  ['设置已保存', '設定已儲存'],
  ['最多只能有', '最多只能有'],
  ['圍住了 2 只猫', '圍住了 2 隻貓'],
  ['红印是“克”，看生克', '紅印是「克」，看生剋'],
  ['后土在后面', '后土在後面'],
  ['克服', '克服'],
  ['复盘没加载出来', '覆盤沒載入出來'],
])('%s is %s in Traditional', (simplified, traditional) => {
  expect(toTraditional(simplified)).toBe(traditional);
});

test('dates and numbers follow the language, and the last one asked for wins', async () => {
  const day = '2027-01-01';
  const written = () => [
    monthOf(day),
    shortDay(day),
    fullDay(day),
    dateAndTime(new Date(2027, 0, 1, 21, 5)),
    grouped(1234567),
  ];
  expect(written()).toEqual(['Jan', '1 Jan', '1 Jan 2027', '1 Jan 2027, 21:05', '1,234,567']);
  await Promise.all([speak('zh'), speak('en')]);
  expect(language.current).toBe('en');
  await speak('zh');
  expect(written()).toEqual(['1月', '1月1日', '2027年1月1日', '2027年1月1日 21:05', '1,234,567']);
});

test.each(LANGUAGES)('%s writes a number as Intl does', async (id) => {
  await speak(id);
  for (const value of [0, 999, 1000, -1234, 12345, 123456, 1234567890, 0.1 + 0.2, 1234.56789])
    expect(grouped(value)).toBe(value.toLocaleString(LANGUAGE_FACTS[id].locale));
});
