import { expect, test } from 'vitest';
import { scriptOffences } from '../../../scripts/floor/scripts';
import { styleOffences } from '../../../scripts/floor/styles';

test.each([
  ['a{height:100dvh}', 'dvh'],
  ['a{--tall:1vh;--tall:1dvh}', 'dvh'],
  ['a{height:9vh;height:calc(9dvh - var(--a))}', 'dvh'],
  ['a{color:color-mix(in srgb,red,blue)}', 'color-mix()'],
  ['a{color:rgb(from red r g b)}', 'rgb(from)'],
  ['a{width:round(1px,2px)}', 'round()'],
  ['a{grid-template-rows:subgrid}', 'grid-template-rows: subgrid'],
  ['a{field-sizing:content}', 'field-sizing'],
  ['a{user-select:none}', 'user-select'],
  ['a:popover-open{top:0}', ':popover-open'],
  ['a{& b{top:0}}', 'nesting'],
  ['@starting-style{a{top:0}}', '@starting-style'],
  ['@media (width>=5px){a{top:0}}', '@media range'],
])('%s is past the floor', (css, name) => {
  expect([...styleOffences(css).keys()]).toEqual([name]);
});

test.each([
  'a{height:100vh;height:100dvh}',
  '@supports (height:1dvh){a{--tall:1dvh}}',
  'a{-webkit-user-select:none;user-select:none}',
  '@container (min-width:5px){a:has(b){width:5cqw;animation:svelte-1svh}}',
])('%s keeps to the floor', (css) => {
  expect(styleOffences(css).size).toBe(0);
});

test.each([
  ['a.toSorted().isWellFormed()', '.isWellFormed()'],
  ['a.union(b)', '.union()'],
  ['a.showPopover()', '.showPopover()'],
  ['Object.groupBy(a,b)', 'Object.groupBy'],
  ['URL.canParse(a)', 'URL.canParse'],
  ['new CompressionStream(a)', 'CompressionStream'],
  ['a.values().map(b)', 'iterator.map'],
  ['RegExp(`(?<=a)b`)', 'lookbehind'],
  ['a.style.height=`100dvh`', 'dvh'],
])('%s is past the floor', (code, name) => {
  expect([...scriptOffences(code).keys()]).toContain(name);
});

test.each(['structuredClone(a).at(-1).findLast(b)', 'Object.values(a).map(b)', 'a={union(){}};a.union()'])(
  '%s keeps to the floor',
  (code) => expect(scriptOffences(code).size).toBe(0),
);
