// What holds of any ruleset. One added to `RULESETS` is checked here with no more to write.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hint, review, suggest } from '../../../../src/lib/merge/bot';
import { ALL_MODES, FIRST_RULESET, rulesetFor, rulesetNamed } from '../../../../src/lib/merge/content';
import {
  EMPTY,
  formatPosition,
  gridOf,
  isObstacle,
  laddersOf,
  letterFor,
  moveFor,
  openPosition,
  play,
  PRACTICE,
  preview,
  replay,
  rulesetOf,
  startGame,
  startOf,
  timeline,
} from '../../../../src/lib/merge/rules';
import { ORCHARD } from '../../../fixtures/merge-orchard';
import {
  after,
  anyGameOf,
  buy,
  EVERY_RULESET,
  legalMoves,
  movesIn,
  playOn,
  randomMove,
  WIDE,
} from '../games';

describe.each(EVERY_RULESET)('$id', (rules) => {
  const grid = gridOf(rules);
  const symbols = Object.keys(rules.pieces);
  const [mode] = Object.keys(rules.modes);
  const forGames = (check) => fc.assert(fc.property(anyGameOf(rules), check), { seed: 1, numRuns: 40 });

  test('has a rectangle for a map, with one plate and room to start', () => {
    for (const row of rules.map) expect(row).toMatch(new RegExp(`^[.P~]{${grid.columns}}$`));
    expect(rules.map.join('').match(/P/g)).toHaveLength(1);
    const scattered = rules.start.fixed.reduce((total, [, count]) => total + count, rules.start.drawn);
    expect(scattered).toBeLessThan(grid.field.length);
  });

  test('has names that fit a link and a position', () => {
    expect(EVERY_RULESET.filter(({ id }) => id === rules.id)).toHaveLength(1);
    for (const name of [rules.id, ...Object.keys(rules.modes)]) expect(name).toMatch(/^[a-z0-9-]{1,31}$/);
    expect(rules.modes).not.toHaveProperty(PRACTICE);
    for (const symbol of symbols) expect(symbol).toMatch(/^[a-z0-9]$/);
  });

  test('names only its own pieces, and has odds in percent', () => {
    const pieces = Object.values(rules.pieces);
    const drawn = Object.values(rules.modes).map(({ odds }) => odds);
    const odds = [
      ...drawn,
      rules.start.odds,
      rules.start.fixed,
      ...pieces.map(({ wild }) => wild?.otherwise ?? []),
    ];
    const named = [
      ...pieces.flatMap(({ makes, walks, leaps, wild }) =>
        [makes ?? [], walks?.leaves ?? [], leaps?.gives ?? [], wild?.matches ?? []].flat(),
      ),
      ...odds.flat().map(([piece]) => piece),
      ...[...rules.shop, ...(rules.orders?.list ?? [])].map(({ piece }) => piece),
    ];
    expect(named.filter((piece) => !symbols.includes(piece))).toEqual([]);
    for (const row of drawn) expect(row.reduce((total, [, percent]) => total + percent, 0)).toBe(100);
  });

  test('has ladders that the bot can rank', () => {
    expect(laddersOf(rules).flat().length).toBeLessThanOrEqual(32);
  });

  test('has one letter for each move', () => {
    const moves = movesIn(rules);
    expect(
      [...moves.map((move) => letterFor(rules, move)).join('')].map((letter) => moveFor(rules, letter)),
    ).toEqual(moves);
  });

  test('gives games of plain data, which come back from a log and from a position', () => {
    forGames((game) => {
      expect(rulesetOf(game)).toBe(rules);
      expect(timeline(game).at(-1)).toEqual(game);
      expect(replay(JSON.parse(JSON.stringify(startOf(game))), game.log)).toEqual(game);
      const { board, hand, steps } = game;
      const practice = openPosition(rules, formatPosition(game), 1).game;
      expect(practice).toMatchObject({ board, hand, steps });
      expect(startOf(practice)).toEqual(practice);
    });
  });

  test('keeps its holes empty, and refuses a piece on one', () => {
    forGames((game) => {
      for (const cell of [...game.board.keys()].filter((cell) => !grid.cells.includes(cell))) {
        expect(game.board[cell]).toBe(EMPTY);
        expect(play(game, { kind: 'place', cell }).reason).toBe(game.over ? 'over' : 'noSuchMove');
      }
      expect(game.board).toHaveLength(grid.size);
    });
  });

  test('previews what a placement makes', () => {
    forGames((game) => {
      for (const { cell } of legalMoves(game).filter(({ kind }) => kind === 'place')) {
        const { events } = after(game, cell);
        // What grows afterwards is not the placement's doing.
        const grew = events.findIndex(({ kind }) => kind === 'grew');
        const merges = events.slice(0, grew < 0 ? undefined : grew).filter(({ kind }) => kind === 'merged');
        expect(preview(game, cell).makes).toBe(merges.at(-1)?.into ?? null);
      }
    });
  });

  test('is played by the bot to its end, well above chance, and reviewed', { timeout: 30_000 }, () => {
    const start = startGame(rules, mode, 1);
    const careful = playOn(start, suggest, 2000);
    const careless = playOn(start, randomMove(1));
    expect(careful.over).not.toBeNull();
    expect(careful.score).toBeGreaterThan(careless.score * 1.5);
    expect([...review(careless)].at(-1)).toBe(1);
  });
});

test('no name means the first ruleset, and an unknown name none', () => {
  expect([undefined, 'meadow-1', 'meadow-99', 'constructor'].map((id) => rulesetNamed(id))).toEqual([
    FIRST_RULESET,
    FIRST_RULESET,
    undefined,
    undefined,
  ]);
});

test.each(ALL_MODES)('a new %s game has a ruleset that offers it', (mode) => {
  expect(rulesetFor(mode).modes).toHaveProperty([mode]);
});

describe('in the orchard', () => {
  const ROWS = ['.....', '.....', '.....', '..~..', '.....', '.....', '.....'];
  const text = (rows, hand = '1') => `${Object.assign([...ROWS], rows).join('/')} ${hand} 9`;
  const at = (rows, hand) => openPosition(ORCHARD, text(rows, hand), 1).game;

  test('nothing merges across the hole or through the plate', () => {
    expect(preview(at({ 3: '11~..' }), 18).makes).toBeNull();
    expect(preview(at({ 0: '...11' }), 9).makes).toBeNull();
    expect(preview(at({ 3: '11~..' }), 21).makes).toBe('2');
  });

  test('the first cell is a cell, and the plate is the fifth', () => {
    expect(after(at({}, '4'), 0).game).toMatchObject({ steps: 8, score: 500, log: '0' });
    expect(after(at({}, '4'), 4).game).toMatchObject({ steps: 9, board: at({ 0: '....4' }).board });
    expect(hint(at({}, '4'))).toMatchObject({ cell: 4, reason: 'keep' });
  });

  test('a hare stays a hare as it walks, and a cat follows it', () => {
    const { game } = after(at({ 0: 'ch.x.', 1: 'xxx..' }), 34);
    expect(game.board.slice(0, 3)).toEqual(['.', 'c', 'h']);
  });

  test('trapped together, a hare leaves a tree that merges, and a cat a grave', () => {
    const { game, events } = after(at({ 0: 'ch.x.', 1: 'x33..' }), 2);
    expect(events).toMatchObject([
      { kind: 'placed' },
      { kind: 'buried', cells: [1, 0], points: 150 },
      { kind: 'merged', cell: 1, into: '4' },
      { kind: 'drawn' },
    ]);
    expect(game.board.slice(0, 3)).toEqual(['g', '4', '1']);
  });

  test('a bombed hare leaves a tree', () => {
    expect(after(at({ 0: 'h....' }, 'b'), 0).events[0]).toMatchObject({ leaves: '3', points: 100 });
  });

  test('the shop has its own shelf', () => {
    const start = startGame(ORCHARD, 'orchard', 1);
    const { game, events } = after(start, buy('h'));
    expect(events).toEqual([{ kind: 'bought', piece: 'h', price: 15 }]);
    expect(game).toMatchObject({ log: 'z', stock: { h: 3, 3: 2, b: 1 } });
    expect(play(start, buy('r')).reason).toBe('noSuchMove');
  });

  test.each([
    [{ 3: '..1..' }, { reason: 'hole', found: '1', row: 4 }],
    [{ 0: '~....' }, { reason: 'hole', found: '~', row: 1 }],
    [{ 0: 'b....' }, { reason: 'handOnly', found: 'b', row: 1 }],
    [{ 6: '......' }, { reason: 'rowLength', found: '6', row: 7 }],
  ])('a position with %o is refused', (rows, fault) => {
    expect(openPosition(ORCHARD, text(rows), 1)).toEqual({ ok: false, fault });
  });
});

test('ladders, obstacles, the size of a group and a wild piece all follow the ruleset', () => {
  expect(laddersOf(WIDE).map((ladder) => ladder.join(''))).toEqual(['12345678', 'xy', 'gstl']);
  expect([FIRST_RULESET, WIDE].map((rules) => isObstacle(rules, 'x'))).toEqual([true, false]);
  const scoreOf = (row) => {
    const rows = WIDE.map.with(7, row.padEnd(9, '.')).join('/').replace('P', '.');
    return after(openPosition(WIDE, `${rows} w 9`, 1).game, 63).game.score;
  };
  expect(['.xx', '.xxx', '.xxxx'].map(scoreOf)).toEqual([4, 4 + 70, 4 + 3 * 70]);
});
