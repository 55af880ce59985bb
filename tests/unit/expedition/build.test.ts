import { describe, expect, test } from 'vitest';
import {
  arcsOf,
  dailyRun,
  elementOf,
  feedsOf,
  MAX_SEED,
  newRun,
  play,
  previewOf,
  RULES,
} from '../../../src/lib/expedition/rules';
import { after } from '../../fixtures/expedition-players';
import { eventsOf, reasonOf, runWith, unitsOf } from '../../fixtures/expedition-positions';

const place = (cell) => ({ type: 'place', cell });
const move = (from, to) => ({ type: 'move', from, to });
const sendHome = (cell) => ({ type: 'sendHome', cell });
const [PLATE, UNDO] = [{ type: 'plate' }, { type: 'undo' }];

describe('a new run', () => {
  test('has an empty camp, three lanterns, nine steps, and a hand with two to come', () => {
    const run = newRun(7);
    expect(run).toMatchObject({ day: 1, phase: 'build', over: null, lanterns: 3, steps: 9, plate: null });
    expect(run.camp).toEqual(new Array(24).fill(null));
    expect(run.next).toHaveLength(2);
    expect([...[run.hand, ...run.next].map(elementOf), ...run.undrawn].sort()).toEqual([...run.bag].sort());
  });

  test('needs a seed, school, trial and ruleset that exist', () => {
    for (const seed of [-1, 0.5, NaN, MAX_SEED + 1]) expect(() => newRun(seed)).toThrow(RangeError);
    for (const start of [{ school: 'x' }, { trial: 0 }, { trial: 6 }, { ruleset: 'x' }])
      expect(() => newRun(1, start)).toThrow(RangeError);
  });

  test('for a date is always the same, and a month has every school', () => {
    const month = Array.from({ length: 31 }, (_, i) => dailyRun(`2027-03-${String(i + 1).padStart(2, '0')}`));
    expect(dailyRun('2027-03-01')).toEqual(month[0]);
    expect(new Set(month.map(({ seed }) => seed)).size).toBe(31);
    expect(new Set(month.map(({ school }) => school)).size).toBe(5);
  });
});

test('the bag is drawn to its end before it is refilled', () => {
  let run = runWith({}, { steps: 99 });
  const drawn = [];
  while (drawn.length < 2 * run.bag.length) {
    drawn.push(elementOf(run.hand));
    run = after({ ...run, camp: newRun(1).camp }, place(0));
  }
  const [first, second] = [drawn.slice(0, run.bag.length), drawn.slice(run.bag.length)];
  expect(first).not.toEqual(second);
  for (const round of [first, second]) expect(round.sort()).toEqual([...run.bag].sort());
});

describe('merging', () => {
  const placed = (units, hand, cell) => after(runWith(units, { hand }), place(cell));

  test('three alike that share edges become the next rank, on the cell played', () => {
    const run = placed({ 0: 'fire-1', 1: 'fire-1' }, 'fire-1', 7);
    expect(unitsOf(run)).toEqual({ 7: 'fire-2' });
    expect(run).toMatchObject({ steps: 8, bagua: 0 });
  });

  test.each([
    ['a corner', { 0: 'fire-1', 2: 'fire-1' }, 'fire-1', 7],
    ['the end of a row', { 4: 'fire-1', 5: 'fire-1' }, 'fire-1', 6],
    ['another element', { 0: 'fire-1', 1: 'wood-1' }, 'fire-1', 2],
    ['another rank', { 0: 'fire-1', 1: 'fire-2' }, 'fire-1', 2],
    ['guardians', { 0: 'fire-4', 1: 'fire-4' }, 'fire-4', 2],
  ])('does not reach across %s', (_, units, hand, cell) => {
    expect(unitsOf(placed(units, hand, cell))).toEqual({ ...units, [cell]: hand });
  });

  test('chains up to a guardian', () => {
    const units = { 0: 'wood-1', 1: 'wood-1', 3: 'wood-2', 4: 'wood-2', 8: 'wood-3', 14: 'wood-3' };
    const run = runWith(units, { hand: 'wood-1' });
    expect(eventsOf(run, place(2), 'merged').map(({ chain, into }) => [chain, into])).toEqual([
      [1, 'wood-2'],
      [2, 'wood-3'],
      [3, 'wood-4'],
    ]);
    expect(unitsOf(after(run, place(2)))).toEqual({ 2: 'wood-4' });
  });

  test('pays for each unit past the third', () => {
    const run = placed({ 0: 'fire-1', 1: 'fire-1', 3: 'fire-1', 4: 'fire-1' }, 'fire-1', 2);
    expect(unitsOf(run)).toEqual({ 2: 'fire-2' });
    expect(run.bagua).toBe(2 * RULES.pay.extraMember);
  });

  test('a rainbow makes the highest merge, or else is a spirit of the strongest element', () => {
    const pairs = { 0: 'fire-1', 1: 'fire-1', 3: 'water-2', 4: 'water-2' };
    expect(unitsOf(placed(pairs, 'rainbow', 2))).toEqual({ 0: 'fire-1', 1: 'fire-1', 2: 'water-3' });
    expect(placed(pairs, 'rainbow', 23).camp[23]).toBe('water-1');
  });

  test('a move costs a step, draws nothing, and merges too', () => {
    const before = runWith({ 0: 'earth-2', 1: 'earth-2', 20: 'earth-2' });
    const run = after(before, move(20, 2));
    expect(unitsOf(run)).toEqual({ 2: 'earth-3' });
    expect(run).toMatchObject({ steps: 8, hand: before.hand, next: before.next });
  });

  test('a unit that moves does not count on the cell that it left', () => {
    expect(unitsOf(after(runWith({ 0: 'earth-1', 1: 'earth-1' }), move(0, 2)))).toEqual({
      1: 'earth-1',
      2: 'earth-1',
    });
  });
});

test('the water-mill’s first move of a day is free, even with no step left', () => {
  const run = after(runWith({ 0: 'wood-1' }, { steps: 0 }, { school: 'water-mill' }), move(0, 1));
  expect(run.steps).toBe(0);
  expect(reasonOf(run, move(1, 2))).toBe('noSteps');
});

test('sending home pays by rank, and takes no step', () => {
  const run = after(runWith({ 0: 'wood-1', 1: 'fire-3' }), sendHome(1));
  expect(unitsOf(run)).toEqual({ 0: 'wood-1' });
  expect(run).toMatchObject({ steps: 9, bagua: RULES.ranks[2].refund });
});

test('the plate takes the hand at no step, and then swaps with it', () => {
  const held = after(runWith({}, { hand: 'wood-1', next: ['fire-1', 'earth-1'] }), PLATE);
  expect(held).toMatchObject({ plate: 'wood-1', hand: 'fire-1', steps: 9 });
  expect(after(held, PLATE)).toMatchObject({ plate: 'fire-1', hand: 'wood-1', next: held.next });
});

test('undo takes back one step, with its bagua, and the same draw comes again', () => {
  const before = runWith({ 0: 'fire-1', 1: 'fire-1', 3: 'fire-1' }, { hand: 'fire-1' });
  const undone = after(before, place(2), UNDO);
  expect({ ...undone, moves: [], changes: 0 }).toEqual(before);
  expect(after(undone, place(20)).next).toEqual(after(before, place(2)).next);
  expect(reasonOf(after(before, place(10), place(11), UNDO), UNDO)).toBe('nothingToUndo');
});

describe('feeding', () => {
  test('reaches all eight neighbours, and each kind of pair lights one arc', () => {
    const run = runWith({ 0: 'fire-1', 7: 'wood-1', 8: 'fire-2', 10: 'earth-1', 5: 'metal-1', 6: 'water-1' });
    expect(feedsOf(run).map(({ from, to }) => `${from}>${to}`)).toEqual(['6>7', '7>0', '7>8', '10>5']);
    expect(arcsOf(run)).toEqual(['wood', 'earth', 'water']);
  });

  test('a preview tells what the step then does', () => {
    const run = runWith({ 0: 'wood-1', 1: 'fire-1', 2: 'fire-1', 4: 'earth-1' }, { hand: 'fire-1' });
    expect(previewOf(run, place(3))).toMatchObject({
      camp: after(run, place(3)).camp,
      feeds: [{ from: 3, to: 4, arc: 'fire' }],
      lit: ['fire'],
      darkened: ['wood'],
    });
    expect(play(run, place(3)).events).toEqual(
      expect.arrayContaining([
        { type: 'arcLit', arc: 'fire' },
        { type: 'arcDark', arc: 'wood' },
      ]),
    );
    expect(previewOf(run, place(0))).toBeNull();
  });
});

const TRIGRAMS = ['fire', 'fire', ...new Array(7).fill(null)];

test.each([
  ['unknownMove', { type: 'toString' }, {}],
  ['unknownMove', null, {}],
  ['runOver', place(1), { over: 'lost', phase: 'end' }],
  ['wrongPhase', { type: 'settle' }, {}],
  ['wrongPhase', { type: 'leave' }, {}],
  ['wrongPhase', { type: 'fight' }, { phase: 'fight' }],
  ['wrongPhase', place(1), { phase: 'market' }],
  ['tooManyChanges', PLATE, { changes: RULES.changesPerDay }],
  ['noSuchCell', place(24), {}],
  ['noSuchCell', place('1'), {}],
  ['noSuchCell', move(-1, 1), {}],
  ['noSuchCell', sendHome(0.5), {}],
  ['cellTaken', place(0), {}],
  ['cellTaken', move(0, 0), {}],
  ['cellEmpty', move(1, 2), {}],
  ['cellEmpty', sendHome(1), {}],
  ['noSteps', place(1), { steps: 0, freeMoves: 1 }],
  ['noSteps', move(0, 1), { steps: 0 }],
  ['lastUnit', sendHome(0), {}],
  ['nothingToUndo', UNDO, {}],
  ['samePiece', PLATE, { hand: 'wood-1', plate: 'wood-1' }],
  ['noSuchFoe', { type: 'choose', foe: 2 }, {}],
  ['noSuchFoe', { type: 'choose', foe: 1 }, { day: 4 }],
  ['alreadyChosen', { type: 'choose', foe: 0 }, {}],
  ['emptyCamp', { type: 'fight' }, { camp: newRun(1).camp }],
  ['noSuchSocket', { type: 'arrange', from: 0, to: 9 }, { trigrams: TRIGRAMS }],
  ['socketEmpty', { type: 'arrange', from: 2, to: 0 }, { trigrams: TRIGRAMS }],
  ['sameTrigram', { type: 'arrange', from: 0, to: 1 }, { trigrams: TRIGRAMS }],
])('%s refuses %j', (reason, attempt, fields) => {
  expect(play(runWith({ 0: 'wood-1' }, fields), attempt)).toEqual({ ok: false, reason });
});
