import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { shrink } from '../../../scripts/drawings';

const files = readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.svg'));
const hooksOf = (svg) =>
  [...new Set(svg.match(/(class|viewBox|xmlns)="[^"]*"|(url\(|href=")#[\w-]+/g))].sort();

test('shrinking a drawing keeps its classes, its box and what it refers to', () => {
  expect(files.length).toBeGreaterThan(50);
  for (const file of files) {
    const source = readFileSync(`src/${file}`, 'utf8');
    expect(hooksOf(shrink(source)), file).toEqual(hooksOf(source));
  }
});

test('shrinking drops what is only for the reader, and keeps a dot', () => {
  const source = `<svg stroke="red" stroke-linecap="round">
    <!-- The nose. -->
    <g id="nose"><path d="M 5 5 h 0" /></g>
  </svg>`;
  expect(shrink(source)).toBe('<svg stroke="red" stroke-linecap="round"><path d="M5 5h0"/></svg>');
});
