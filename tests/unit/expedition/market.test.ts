import { describe, expect, test } from 'vitest';
import { restockPriceOf, RULES, slotsOf, slotsWith, stallsOf } from '../../../src/lib/expedition/rules';
import { after } from '../../fixtures/expedition-players';
import { eventsOf, FEEBLE, reasonOf, runWith } from '../../fixtures/expedition-positions';

const [RESTOCK, LEAVE] = [{ type: 'restock' }, { type: 'leave' }];
const { prices, dearer, bag } = RULES.market;
const marketWith = (fields = {}, start = {}) =>
  runWith(FEEBLE, { day: 3, phase: 'market', bagua: 50, ...fields }, start);

/** The first seed's market that has a type of ware, and the move that buys it. */
function offering(type, fields = {}, start = {}) {
  for (let seed = 1; seed < 200; seed++) {
    const run = marketWith({ ...fields, seed }, start);
    const stall = stallsOf(run).findIndex(({ ware }) => ware.type === type);
    if (stall >= 0) return { run, buy: { type: 'buy', stall }, ...stallsOf(run)[stall] };
  }
  throw new Error(`No stall sells a ${type}`);
}

const countOf = (items, item) => items.filter((other) => other === item).length;

test('four stalls are the same whatever is bought, and each sells once', () => {
  const { run, buy } = offering('step');
  const bought = after(run, buy);
  expect(stallsOf(run)).toHaveLength(4);
  expect(bought.bagua).toBe(50 - prices.step);
  expect(reasonOf(bought, buy)).toBe('soldOut');
  expect(stallsOf(after(bought, RESTOCK))).toEqual(stallsOf(after(run, RESTOCK)));
  expect(stallsOf(after(run, RESTOCK))).not.toEqual(stallsOf(run));
  expect(stallsOf(after(run, LEAVE))).toEqual([]);
});

test('new stalls cost more each time, and the wayfarers’ first are free', () => {
  const pricesFor = (school) =>
    [[], [RESTOCK], [RESTOCK, RESTOCK]].map((moves) =>
      restockPriceOf(after(marketWith({}, { school }), ...moves)),
    );
  expect(pricesFor('kiln')).toEqual([1, 2, 3]);
  expect(pricesFor('wayfarers')).toEqual([0, 1, 2]);
  expect(reasonOf(marketWith({ bagua: 0 }, { school: 'kiln' }), RESTOCK)).toBe('tooDear');
});

test('the forge pays less for a specialist, and a lean year more for everything', () => {
  expect(offering('ready', {}, { school: 'forge' }).price).toBeLessThan(prices.ready);
  for (const type of Object.keys(prices))
    expect(offering(type, {}, { trial: 2 }).price).toBe(prices[type] + 1);
});

describe('a ware', () => {
  test('a spirit joins the bag', () => {
    const { run, buy, ware } = offering('spirit');
    expect(after(run, buy)).toMatchObject({
      bag: [...run.bag, ware.element],
      undrawn: [...run.undrawn, ware.element],
    });
  });

  test('a thinning takes one out, and makes the next dearer', () => {
    const { run, buy } = offering('thin');
    const thinned = after(run, { ...buy, element: 'fire' });
    expect(thinned.bag).toHaveLength(run.bag.length - 1);
    expect(countOf(thinned.bag, 'fire')).toBe(countOf(run.bag, 'fire') - 1);
    expect(stallsOf(thinned)[buy.stall].price).toBe(prices.thin + dearer.thin);
  });

  test.each(['ready', 'rainbow'])('a %s piece is tomorrow’s first hand, and no draw is lost', (type) => {
    const { run, buy, ware } = offering(type);
    const dawn = after(run, buy, LEAVE);
    expect(dawn.hand).toBe(ware.unit ?? 'rainbow');
    expect(after(dawn, { type: 'place', cell: 9 })).toMatchObject({ hand: run.hand, next: run.next });
  });

  test('a step is for tomorrow alone', () => {
    const { run, buy } = offering('step');
    expect(after(run, buy, LEAVE)).toMatchObject({ steps: 7, extraSteps: 0 });
  });

  test('a lantern is relit, and makes the next dearer', () => {
    const { run, buy } = offering('lantern', { lanterns: 1 });
    expect(after(run, buy).lanterns).toBe(2);
    expect(stallsOf(after(run, buy))[buy.stall].price).toBe(prices.lantern + dearer.lantern);
  });

  test('a trigram makes the charm that was shown, and sends the old one to the pouch', () => {
    const { run, buy, ware } = offering('trigram', {
      trigrams: ['lake', 'wind', ...new Array(7).fill(null)],
    });
    const bought = after(run, { ...buy, socket: 1 });
    expect(slotsOf(bought)).toEqual([{ below: 'lake', above: ware.trigram }, null, null]);
    expect(slotsOf(bought)).toEqual(slotsWith(run, 1, ware.trigram));
    expect(bought.trigrams[6]).toBe('wind');
  });

  test('with the pouch full, the old trigram is left behind', () => {
    const { run, buy } = offering('trigram', { trigrams: new Array(9).fill('lake') });
    expect(eventsOf(run, { ...buy, socket: 0 }, 'trigramLeft')).toEqual([
      { type: 'trigramLeft', trigram: 'lake' },
    ]);
  });
});

test('no trigram is sold before the gift of day 2', () => {
  for (let seed = 1; seed <= 20; seed++) {
    const run = marketWith({ day: 1, seed });
    expect(stallsOf(run).map(({ ware }) => ware.type)).not.toContain('trigram');
    const [{ charm }] = eventsOf(run, LEAVE, 'gift');
    expect(slotsOf(after(run, LEAVE))).toEqual([charm, null, null]);
  }
});

test.each([
  ['noSuchStall', 'step', {}, { stall: 4 }],
  ['tooDear', 'step', { bagua: prices.step - 1 }, {}],
  ['noSuchSocket', 'trigram', {}, {}],
  ['noSuchSocket', 'trigram', {}, { socket: 9 }],
  ['bagFull', 'spirit', { bag: new Array(bag.most).fill('wood') }, {}],
  ['bagTooThin', 'thin', { bag: new Array(bag.least).fill('wood') }, { element: 'wood' }],
  ['notInBag', 'thin', { bag: new Array(12).fill('wood') }, { element: 'fire' }],
  ['notInBag', 'thin', {}, {}],
  ['lanternsLit', 'lantern', {}, {}],
])('%s refuses a %s', (reason, type, fields, choice) => {
  const { run, buy } = offering(type, fields);
  expect(reasonOf(run, { ...buy, ...choice })).toBe(reason);
});
