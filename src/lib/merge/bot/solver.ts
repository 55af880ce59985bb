// Puzzles hold no chance, so a search of every move proves them.
import { clears, EMPTY, gridOf, moveFor, play, rulesetOf, walks } from '../rules';
import type { Board, Game, Move, Piece, Ruleset } from '../rules';
import type { BoardChange } from '../rules/game';
import { placeOn, wouldMerge } from '../rules/placing';
import { FIRST_CHOICE, meets } from '../rules/puzzle';
import { walk } from '../rules/walkers';
import { piecesToCome, tallyTest } from './tally';

/** The moves that meet a puzzle's goal in the fewest steps, or null if none can. */
export function solve(game: Game): Move[] | null {
  for (const { over, log } of explore(game)) {
    if (over === 'solved')
      return [...log.slice(game.log.length)].map((letter) => moveFor(rulesetOf(game), letter));
  }
  return null;
}

/**
 * Looks for solutions of one step, then of two, as far as the shortest. For each placement tried it yields the solved
 * game, or else the game that it was tried in. A position that two orders of moves reach is searched once. The hand
 * comes before the plate, so that following the first move of each answer never swaps for ever.
 */
export function* explore(start: Game): Generator<Game> {
  const rules = rulesetOf(start);
  const { goal } = rules.puzzle!;
  const mayWin = tallyTest(rules, start);
  const searched = new Set<string>();
  const reached = new Set<string>();
  let solved = false;

  function* endings(game: Game): Generator<Game> {
    for (const cell of cellsToEndOn(rules, game.board, game.hand)) {
      const { board, events } = glance(rules, game, cell);
      const wins = meets(rules, goal, board, events);
      solved ||= wins;
      yield wins ? gameAfter(game, cell) : game;
    }
  }

  /** Places the hand, with `steps` more to follow. */
  function* onward(game: Game, steps: number): Generator<Game> {
    const toCome = piecesToCome(rules, game).slice(1);
    const isPlain = !!rules.pieces[game.hand].makes;
    // Where a piece must merge now or never, the other cells are not tried.
    const mayWait = !isPlain || mayWin(game.board, toCome, steps, game.hand);
    for (const cell of (mayWait ? legalCells : mergingCells)(rules, game.board, game.hand)) {
      yield game;
      const { board, events } = glance(rules, game, cell);
      // Only the plate and the draws decide the next hand.
      if (!isNew(reached, board.join('') + game.draws + ' ' + steps)) continue;
      if (steps === 1 && !canEnd(rules, board, toCome)) continue;
      // A piece that merely landed has passed the tally already.
      const waited = isPlain && events.length === 1;
      if (waited || mayWin(board, toCome, steps)) yield* search(gameAfter(game, cell), steps);
    }
  }

  /** Searches `game`, and whatever taps on the plate make of it, as they cost no step. */
  function* search(game: Game, steps: number): Generator<Game> {
    while (!game.over && isNew(searched, game.board.join('') + game.hand + game.draws + ' ' + steps)) {
      yield* steps === 1 ? endings(game) : onward(game, steps - 1);
      const swapped = play(game, { kind: 'plate' });
      if (swapped.ok) game = swapped.game;
    }
  }

  for (let steps = 1; steps <= start.steps! && !solved; steps++)
    if (mayWin(start.board, piecesToCome(rules, start), steps)) yield* search(start, steps);
}

/** Notes `key` as seen, and says whether it was not before. */
function isNew(seen: Set<string>, key: string): boolean {
  if (seen.has(key)) return false;
  seen.add(key);
  return true;
}

/** What a placement does to the board, at a fraction of the cost of a whole move. Most go no further. */
function glance(rules: Ruleset, { board, hand }: Game, cell: number): BoardChange {
  const change = placeOn(rules, board, hand, cell, FIRST_CHOICE.weighted);
  walk(change, cell, FIRST_CHOICE);
  return change;
}

function gameAfter(game: Game, cell: number): Game {
  const played = play(game, { kind: 'place', cell });
  if (!played.ok) throw new Error('The solver tried an illegal move');
  return played.game;
}

/** Whether either piece that could be played next might win at once. A bomb may be dropped, for a piece that does. */
const canEnd = (rules: Ruleset, board: Board, toCome: string): boolean =>
  [...toCome.slice(0, 2)].some(
    (piece) => clears(rules, piece) || cellsToEndOn(rules, board, piece).length > 0,
  );

function legalCells(rules: Ruleset, board: Board, piece: Piece): number[] {
  const needsEmpty = !clears(rules, piece);
  return gridOf(rules).field.filter((cell) => (board[cell] === EMPTY) === needsEmpty);
}

/** The empty cells beside a walker. */
function exitsOn(rules: Ruleset, board: Board): number[] {
  const { cellsOf, neighbours } = gridOf(rules);
  return cellsOf(board, EMPTY).filter((cell) => neighbours[cell].some((next) => walks(rules, board[next])));
}

/** Where `piece` might win at once. A plain one, with no walker about, must merge, and far enough. */
function cellsToEndOn(rules: Ruleset, board: Board, piece: Piece): readonly number[] {
  const { cellsOf } = gridOf(rules);
  const { goal } = rules.puzzle!;
  if (goal.kind === 'trap' && !clears(rules, piece)) {
    // One piece shuts one exit.
    const exits = exitsOn(rules, board);
    if (exits.length > 0) return exits.length === 1 ? exits : [];
  }
  const isPlain = rules.pieces[piece].makes && !(goal.kind === 'build' && goal.piece === piece);
  if (!isPlain || board.some((square) => walks(rules, square))) return legalCells(rules, board, piece);

  // The longest chain that the board has the pieces for, wherever they lie.
  const made: Piece[] = [];
  for (let tier = piece; cellsOf(board, tier).length >= rules.merge.size - 1;) {
    const next = rules.pieces[tier].makes;
    if (!next) break;
    made.push((tier = next));
  }
  if (goal.kind === 'build' && !made.includes(goal.piece)) return [];
  if (made.length < (goal.kind === 'chain' ? goal.links : 1)) return [];
  return mergingCells(rules, board, piece);
}

const mergingCells = (rules: Ruleset, board: Board, piece: Piece): number[] =>
  gridOf(rules).field.filter((cell) => board[cell] === EMPTY && wouldMerge(rules, board, cell, piece));
