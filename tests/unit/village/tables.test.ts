// Buildings are data, so the compiler cannot tell when one lacks its drawing, its words or its room.
import { RULES } from '$lib/expedition/content';
import { LANDS, LOOKS } from '$lib/merge/content/lands';
import { BOOKS } from '$lib/merge/puzzles';
import { BUILDINGS } from '$lib/village/buildings';
import { MONUMENT_SITES } from '$lib/village/monuments';
import { GROUNDS } from '$lib/village/scene/drawings';
import { figuresOf } from '$lib/village/scene/figures';
import { expect, test } from 'vitest';

const ALL = BUILDINGS.map(({ id }) => id);
const dictionaries = import.meta.glob('/src/lib/i18n/{en,zh}/village.ts', { eager: true, import: 'default' });

test('every building has an id of its own, its drawings and its words', () => {
  expect(new Set(ALL).size).toBe(ALL.length);
  const undrawn = figuresOf('wide', ALL, []).filter(({ svg }) => !svg);
  expect(undrawn.map(({ key }) => key)).toEqual([]);
  expect(Object.values(dictionaries).map(({ buildings }) => Object.keys(buildings))).toEqual([ALL, ALL]);
});

test.each([
  ['land', LANDS.map(({ land }) => land)],
  ['look', Object.values(LOOKS)],
  ['book', BOOKS.slice(1)],
  ['school', RULES.schools.filter(({ opensWith }) => opensWith)],
])('every %s is opened by a building of its own, which says so', (kind, things) => {
  const openers = BUILDINGS.filter(({ opens }) => opens === kind).map(({ id }) => id);
  expect(openers.toSorted()).toEqual(things.map(({ opensWith }) => opensWith).toSorted());
});

test.each(Object.keys(GROUNDS))(
  'in the %s scene every site is on the ground, and clear of the others',
  (shape) => {
    const { width, height } = GROUNDS[shape];
    const sites = [...BUILDINGS.map((it) => [it.id, it]), ...Object.entries(MONUMENT_SITES)].map(
      ([id, it]) => ({
        id,
        x: it[shape][0],
        y: it[shape][1],
      }),
    );
    expect(sites.filter(({ x, y }) => x < 40 || x > width - 40 || y < 60 || y > height - 40)).toEqual([]);
    // A finger's width, on the smallest phone.
    const ROOM = 66;
    const crowded = sites.flatMap((a, nth) =>
      sites
        .slice(nth + 1)
        .filter((b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) < ROOM)
        .map((b) => [a.id, b.id]),
    );
    expect(crowded).toEqual([]);
  },
);

test('an empty meadow has three plots, and each building changes the scene', () => {
  const roles = (built) => figuresOf('tall', built, []).map(({ site, role }) => `${site} ${role}`);
  expect(roles([]).filter((it) => it.endsWith('plot'))).toHaveLength(3);
  ALL.forEach((id, nth) => {
    const before = roles(ALL.slice(0, nth));
    const added = roles(ALL.slice(0, nth + 1)).filter((it) => !before.includes(it));
    expect(added).toEqual(expect.arrayContaining([`${id} building`, `${id} resident`, `${id} scenery`]));
  });
});
