import { expect, test } from 'vitest';
import { hint, suggest } from '../../../../src/lib/merge/bot';
import { formatPosition, newGame, parsePosition, play } from '../../../../src/lib/merge/rules';
import { after, anyGame, anySeed, forAll, playOn, randomMove } from '../games';

const hintAt = (position, seed = 1) => hint(parsePosition(position, seed));

test.each([
  ['merge', '....../xxxxxx/x11.xx/xxxxxx/....../...... 1 150', 15],
  ['chain', '1...../..22../11..../..3.../..3.../...... 1 150', 14],
  ['trapCat', '1xxxxc/xxxxx./xxxxxx/xxxxxx/.xxxxx/xxxxx. 1 1', 11],
  ['bombCat', 'b...../....../..c.../....../....../.....x b 1', 14],
  ['clearStone', 'b...../.44x../....../....../....../...... b 50', 9],
  ['makeRoom', 'b87878/787878/878787/787178/878787/787878 b 50', undefined],
  ['pair', '4...../....../..4.../....../....../...... 4 50', undefined],
  ['prepare', '3...../....../..4.../....../....../...... 3 50', undefined],
  ['keep', '....../....../..1.../....../....../...... 3 50', 0],
  ['aside', 'x...../....../....../....../....../...... x 50', undefined],
])('gives the reason %s', (reason, position, cell) => {
  expect(hintAt(position)).toMatchObject({ reason, ...(cell !== undefined && { cell }) });
});

test('after a swap, says where the piece from the plate goes', () => {
  expect(hintAt('4...../....../.4.4../....../....../...... 1 1')).toEqual({
    move: { kind: 'plate' },
    cell: 0,
    reason: 'swap',
    next: { move: { kind: 'place', cell: 14 }, cell: 14, reason: 'merge' },
  });
});

test('reaches for the bomb on the plate when the board is full', () => {
  expect(hintAt('bxxxxx/xxxxxx/xxxxxx/xxxxxx/xxxxxx/xxxxxx 1 9').reason).toBe('swap');
});

test('gives the same hint for one position under different seeds', () => {
  forAll(anyGame, anySeed, anySeed, (game, one, other) => {
    expect(hintAt(formatPosition(game), one)).toEqual(hintAt(formatPosition(game), other));
  });
});

test('needs nothing that a player cannot see', () => {
  const game = playOn(newGame('cats', 1), randomMove(1), 12);
  const { mode, board, hand, waiting, steps } = game;
  expect(hint({ mode, board, hand, waiting, steps })).toEqual(hint(game));
});

test('always suggests a legal move, and a placement right after a swap', () => {
  forAll(anyGame, (game) => {
    if (game.over) return;
    const { move, next } = hint(game);
    expect(play(game, move).ok).toBe(true);
    if (next) expect(suggest(after(game, move).game)).toEqual(next.move);
  });
});

test('plays a classic game to its last step', () => {
  expect(playOn(newGame('classic', 1), suggest, 500).over).toBe('steps');
});

test.each([...'1234567gst'])('completes a pair of %s with a third in hand', (piece) => {
  const rows = `...../....../.${piece}${piece}.../....../....../......`;
  const positions = [...'.1'].flatMap((plate) =>
    [150, 20, 1, '-'].map((steps) => `${plate}${rows} ${piece} ${steps}`),
  );
  expect(positions.filter((position) => hintAt(position).reason !== 'merge')).toEqual([]);
});
