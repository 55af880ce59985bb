// How the pages list what a ruleset holds.
import { mergePagesText } from '$lib/i18n/merge-pages';
import { isObstacle, laddersOf, modeOf, type Mode, type Piece, type Ruleset } from '../../rules';

/** The pieces that do not merge, by what they do. */
export function specialPieces(rules: Ruleset): Record<'walkers' | 'others', Piece[]> {
  const all = Object.keys(rules.pieces);
  const that = (does: 'walks' | 'wild' | 'clears'): Piece[] =>
    all.filter((piece) => rules.pieces[piece][does]);
  return {
    walkers: that('walks'),
    others: [...that('wild'), ...that('clears'), ...all.filter((piece) => isObstacle(rules, piece))],
  };
}

export function piecesInOrder(rules: Ruleset): Piece[] {
  const { walkers, others } = specialPieces(rules);
  return [...new Set([...laddersOf(rules).flat(), ...walkers, ...others, ...Object.keys(rules.pieces)])];
}

/** What sets a mode apart, in a few words. */
export function modeLine(rules: Ruleset, mode: Mode): string {
  const { modeLines, stepLimit } = mergePagesText();
  return modeLines[mode] ?? stepLimit(modeOf(rules, mode).steps);
}
