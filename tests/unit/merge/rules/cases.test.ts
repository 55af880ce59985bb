import { expect, test } from 'vitest';
import { formatPosition, parsePosition, play } from '../../../../src/lib/merge/rules';
import cases from '../../../fixtures/merge-cases.json';

// No case leaves its board to chance, so each must hold under any seed.
test.each(cases)('$name', ({ position, cell, refused, board, score, over }) => {
  for (let seed = 0; seed < 20; seed++) {
    const played = play(parsePosition(position, seed), { kind: 'place', cell });
    expect(played.ok).toBe(!refused);
    if (!played.ok) continue;
    expect(formatPosition(played.game).split(' ')[0]).toBe(board);
    expect(played.game).toMatchObject({ score, over });
  }
});
