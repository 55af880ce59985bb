// One move: whether it is legal, what it would do, and the game that it leads to.
import type { Chance } from '../../core/chance';
import { gridOf } from './board';
import { chanceIn, pointsOf, type Game, type GameEvent, type Turn } from './game';
import { buy, drawNext, endOrGoOn, isLastPiece, tapPlate } from './hand';
import { letterFor, shelfOf, type Move } from './moves';
import { placeOn } from './placing';
import { clears, EMPTY, modeOf, type Piece, type Ruleset } from './ruleset';
import { walk } from './walkers';

/** `noSuchMove` is a cell off the field or a piece that is never sold: no tap can ask for it. */
export type Refusal =
  'over' | 'occupied' | 'nothingToBomb' | 'noShop' | 'soldOut' | 'lastPiece' | 'noSuchMove';

export type Played = { ok: true; game: Game; events: GameEvent[] } | { ok: false; reason: Refusal };

export function play(rules: Ruleset, game: Game, move: Move): Played {
  const reason = refusalOf(rules, game, move);
  if (reason) return { ok: false, reason };
  const turn: Turn = { rules, game: { ...game, log: game.log + letterFor(rules, move) }, events: [] };
  if (move.kind === 'place') takeTurn(turn, move.cell);
  else if (move.kind === 'plate') tapPlate(turn);
  else buy(turn, move.piece);
  endOrGoOn(turn);
  return { ok: true, game: turn.game, events: turn.events };
}

type Picker = Pick<Chance, 'pick' | 'weighted'>;

/** In a puzzle a walker goes up if it can, else left, else right, else down. */
const FIRST_CHOICE: Picker = { pick: (items) => items[0], weighted: (odds) => odds[0][0] };

/** One turn, in the order the rules page tells it. */
function takeTurn(turn: Turn, cell: number): void {
  const { rules, game } = turn;
  const chance = (stream: 'rainbow' | 'walk'): Picker =>
    rules.puzzle ? FIRST_CHOICE : chanceIn(game, stream, game.turns);
  const change = placeOn(rules, game.board, game.hand, cell, chance('rainbow').weighted);
  walk(change, cell, chance('walk'));
  game.board = change.board;
  game.score += pointsOf(change.events);
  game.turns++;
  if (game.steps !== null) game.steps--;
  turn.events.push(...change.events);
  drawNext(turn);
}

export function refusalOf(rules: Ruleset, game: Game, move: Move): Refusal | null {
  if (game.over) return 'over';
  if (move.kind === 'plate') {
    return isLastPiece(rules, game) && game.board[gridOf(rules).plate] === EMPTY ? 'lastPiece' : null;
  }
  if (move.kind === 'place' && gridOf(rules).field.includes(move.cell)) {
    const empty = game.board[move.cell] === EMPTY;
    if (clears(rules, game.hand)) return empty ? 'nothingToBomb' : null;
    return empty ? null : 'occupied';
  }
  if (move.kind === 'buy' && shelfOf(rules, move.piece) >= 0) {
    if (!modeOf(rules, game.mode).shop) return 'noShop';
    return game.stock[move.piece] > 0 ? null : 'soldOut';
  }
  return 'noSuchMove';
}

export interface Preview {
  /** The other cells whose pieces would merge, over the whole chain. */
  cells: number[];
  /** What the last merge would make; null if nothing would merge. */
  makes: Piece | null;
  /** The walkers that would be buried. */
  buried: number[];
}

export function preview(rules: Ruleset, game: Game, cell: number): Preview {
  const result: Preview = { cells: [], makes: null, buried: [] };
  if (refusalOf(rules, game, { kind: 'place', cell })) return result;
  // An unmatched wild piece stays itself here, which merges with nothing.
  for (const event of placeOn(rules, game.board, game.hand, cell, () => game.hand).events) {
    if (event.kind === 'buried') result.buried = event.cells;
    if (event.kind !== 'merged') continue;
    result.cells.push(...event.cells.filter((other) => other !== cell && !result.cells.includes(other)));
    result.makes = event.into;
  }
  return result;
}
