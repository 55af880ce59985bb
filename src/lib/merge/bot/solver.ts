// Puzzles hold no chance, so a search of every move proves them.
import { EMPTY, gridOf, moveFor, play, rulesetOf, walks } from '../rules';
import type { Board, Game, Move, Piece, Ruleset } from '../rules';
import { wouldMerge } from '../rules/placing';

/** The moves that meet a puzzle's goal in the fewest steps, or null if none can. */
export function solve(game: Game): Move[] | null {
  for (const { over, log } of explore(game)) {
    if (over === 'solved')
      return [...log.slice(game.log.length)].map((letter) => moveFor(rulesetOf(game), letter));
  }
  return null;
}

/**
 * The games that placements lead to from `start`, fewest steps first, as far as the shortest solutions. A position that
 * two orders of moves reach is searched once. The hand comes before the plate, so that following the first move of each
 * answer never swaps for ever.
 */
export function* explore(start: Game): Generator<Game> {
  const rules = rulesetOf(start);
  const { field } = gridOf(rules);
  let positions = new Map<string, Game>();
  addPosition(positions, start);
  while (positions.size > 0) {
    // Few placements can win, and trying those first spares the widest round of the search.
    let solved = false;
    for (const game of positions.values()) {
      for (const ending of gamesAfter(game, cellsToEndOn(rules, game.board, game.hand))) {
        solved ||= ending.over === 'solved';
        yield ending;
      }
    }
    if (solved) return;

    const next = new Map<string, Game>();
    for (const game of positions.values()) {
      for (const onward of game.steps === 1 ? [] : gamesAfter(game, field)) {
        if (!isLost(rules, onward)) addPosition(next, onward);
        yield onward;
      }
    }
    positions = next;
  }
}

function gamesAfter(game: Game, cells: readonly number[]): Game[] {
  const games: Game[] = [];
  for (const cell of cells) {
    const played = play(game, { kind: 'place', cell });
    if (played.ok) games.push(played.game);
  }
  return games;
}

/** Adds `game`, and whatever taps on the plate make of it, as they cost no step. */
function addPosition(positions: Map<string, Game>, game: Game): void {
  if (game.over) return;
  const key = game.board.join('') + game.hand + game.draws;
  if (positions.has(key)) return;
  positions.set(key, game);
  const swapped = play(game, { kind: 'plate' });
  if (swapped.ok) addPosition(positions, swapped.game);
}

/** On the last step, with no win for either piece that could be played. */
function isLost(rules: Ruleset, { board, hand, draws, steps }: Game): boolean {
  if (steps !== 1) return false;
  const kept = board[gridOf(rules).plate];
  const other = kept === EMPTY ? (rules.puzzle!.queue[draws] ?? hand) : kept;
  return [hand, other].every((piece) => cellsToEndOn(rules, board, piece).length === 0);
}

/** Where `piece` might win at once. A plain one, with no walker about, must merge, and far enough. */
function cellsToEndOn(rules: Ruleset, board: Board, piece: Piece): readonly number[] {
  const { field, cellsOf } = gridOf(rules);
  const { goal } = rules.puzzle!;
  const isPlain = rules.pieces[piece].makes && !(goal.kind === 'build' && goal.piece === piece);
  if (!isPlain || board.some((square) => walks(rules, square))) return field;

  // The longest chain that the board has the pieces for, wherever they lie.
  const made: Piece[] = [];
  for (let tier = piece; cellsOf(board, tier).length >= rules.merge.size - 1;) {
    const next = rules.pieces[tier].makes;
    if (!next) break;
    made.push((tier = next));
  }
  if (goal.kind === 'build' && !made.includes(goal.piece)) return [];
  if (made.length < (goal.kind === 'chain' ? goal.links : 1)) return [];
  return field.filter((cell) => board[cell] === EMPTY && wouldMerge(rules, board, cell, piece));
}
