// A puzzle with its board forgotten: any pieces alike may merge, wherever they lie. What cannot be won even so is lost.
import { clears, EMPTY, gridOf, isObstacle, walks } from '../rules';
import type { Board, Game, Piece, Ruleset } from '../rules';

/** The pieces on the field, sorted, without stones. */
type Tally = string;

function added(tally: Tally, piece: Piece): Tally {
  let at = 0;
  while (at < tally.length && tally[at] < piece) at++;
  return tally.slice(0, at) + piece + tally.slice(at);
}

const countIn = (tally: Tally, piece: Piece): number =>
  tally.includes(piece) ? tally.lastIndexOf(piece) - tally.indexOf(piece) + 1 : 0;

/** The pieces still to play. The plate lets either of the first two go next. */
export function piecesToCome(rules: Ruleset, { board, hand, draws }: Game): string {
  const kept = board[gridOf(rules).plate];
  return hand + (kept === EMPTY ? '' : kept) + rules.puzzle!.queue.slice(draws).join('');
}

/** False only if `board`, with any `extra` piece set down unmerged, cannot be won with the pieces `toCome` in `steps`. */
type TallyTest = (board: Board, toCome: string, steps: number, extra?: Piece) => boolean;

/** The test for `start` and the games that follow from it. */
export function tallyTest(rules: Ruleset, start: Game): TallyTest {
  const { pieces, merge, puzzle } = rules;
  const { goal } = puzzle!;
  const { field } = gridOf(rules);
  const all = [...start.board, ...piecesToCome(rules, start)];
  // Trapped walkers merge away from the cell played, and a second bomb may be dropped unplayed. A tally shows neither.
  if (all.some((it) => walks(rules, it)) || all.filter((it) => clears(rules, it)).length > 1)
    return () => true;

  const counted = new Set(Object.keys(pieces).filter((piece) => !isObstacle(rules, piece)));
  const wins = (tally: Tally, links: number): boolean => {
    if (goal.kind === 'build') return countIn(tally, goal.piece) >= (goal.count ?? 1);
    if (goal.kind === 'chain') return links >= goal.links;
    return goal.kind === 'trap' || tally.length <= goal.leave;
  };

  /** Whether some outcome of setting down `piece` wins, or leaves a tally that `goesOn`. */
  function canPlace(tally: Tally, piece: Piece, links: number, goesOn: (tally: Tally) => boolean): boolean {
    const { makes, wild, clears } = pieces[piece];
    if (wild) {
      const matches = wild.matches.filter((match) => countIn(tally, match) >= merge.size - 1);
      return [...matches, wild.otherwise[0][0]].some((it) => canPlace(tally, it, links, goesOn));
    }
    // Only where the field is to be cleared can it help to lose more pieces than one must.
    const wasteful = goal.kind === 'clear';
    if (makes) {
      const most = Math.min(countIn(tally, piece), wasteful ? Infinity : merge.size - 1);
      for (let others = merge.size - 1; others <= most; others++)
        if (canPlace(tally.replace(piece.repeat(others), ''), makes, links + 1, goesOn)) return true;
    }
    const holds = (next: Tally): boolean => wins(next, links) || goesOn(next);
    if (!clears) return holds(counted.has(piece) ? added(tally, piece) : tally);
    return holds(tally) || (wasteful && [...tally].some((lost) => holds(tally.replace(lost, ''))));
  }

  const known = new Map<string, boolean>();
  function canWin(tally: Tally, toCome: string, steps: number): boolean {
    if (steps === 0) return false;
    const key = `${tally} ${toCome} ${steps}`;
    if (known.has(key)) return known.get(key)!;
    const canPlay = (piece: Piece): boolean =>
      canPlace(tally, piece, 0, (next) => canWin(next, toCome.replace(piece, ''), steps - 1));
    const can = [...toCome.slice(0, 2)].some(canPlay);
    known.set(key, can);
    return can;
  }

  return (board, toCome, steps, extra) => {
    const tally = extra ? [extra] : [];
    for (const cell of field) if (counted.has(board[cell])) tally.push(board[cell]);
    return canWin(tally.sort().join(''), toCome, steps);
  };
}
