// Pieces that grow by themselves, such as bamboo.
import { gridOf, type Board } from './board';
import type { BoardChange, Growth } from './game';
import { mergeAt } from './placing';
import { perRuleset, type Ruleset } from './ruleset';

export const hasGrowth = perRuleset(({ pieces }) => Object.values(pieces).some(({ grows }) => grows));

/** The counts of a board: those of `kept`, and a full one for any other piece that grows. */
export function growthOn(rules: Ruleset, board: Board, kept: Growth = []): Growth {
  const growth: Growth[number][] = [];
  for (const cell of gridOf(rules).field) {
    const piece = board[cell];
    const grows = rules.pieces[piece]?.grows;
    if (!grows) continue;
    growth.push(
      kept.find((count) => count.cell === cell && count.piece === piece) ?? { cell, piece, left: grows },
    );
  }
  return growth;
}

/** Lets `steps` pass, no more than the lowest count. The ripe all grow, and then merge in reading order. */
export function grow(change: BoardChange, growth: Growth, steps = 1): Growth {
  const { rules, board, events } = change;
  const counts = growth
    .filter(({ cell, piece }) => board[cell] === piece)
    .map(({ cell, piece, left }) => ({ cell, piece, left: left - steps }));
  const ripe = counts.filter(({ left }) => left === 0);
  for (const { cell, piece } of ripe) {
    const into = (board[cell] = rules.pieces[piece].makes!);
    events.push({ kind: 'grew', cell, from: piece, into, points: rules.pieces[into].points });
  }
  for (const { cell } of ripe) mergeAt(change, cell);
  return growthOn(rules, board, counts);
}
