// One move: whether it is legal, what it would do, and the game that it leads to.
import type { Chance } from '../../core/chance';
import { gridOf } from './board';
import { boatRefusal, ferry, stopOf, tapBoat } from './boat';
import { openChest } from './chests';
import { chanceIn, pointsOf, type Game, type GameEvent, type Turn } from './game';
import { grow } from './growth';
import { buy, drawNext, endOrGoOn, isLastPiece, tapPlate } from './hand';
import { aimLeaps, leap } from './leapers';
import { letterFor, shelfOf, tapOn, type Move } from './moves';
import { serveOrder } from './orders';
import { placeOn } from './placing';
import { FIRST_CHOICE } from './puzzle';
import { clears, EMPTY, modeOf, opens, type Piece, type Ruleset } from './ruleset';
import { walk } from './walkers';

/** `noSuchMove` is a cell off the field or a piece that is never sold: no tap can ask for it. */
export type Refusal =
  | 'over'
  | 'occupied'
  | 'nothingToBomb'
  | 'noShop'
  | 'soldOut'
  | 'lastPiece'
  | 'nothingToLoad'
  | 'shoreTaken'
  | 'fearsWater'
  | 'noSuchMove';

export type Played = { ok: true; game: Game; events: GameEvent[] } | { ok: false; reason: Refusal };

export function play(rules: Ruleset, game: Game, move: Move): Played {
  const reason = refusalOf(rules, game, move);
  if (reason) return { ok: false, reason };
  const turn: Turn = { rules, game: { ...game, log: game.log + letterFor(rules, move) }, events: [] };
  if (move.kind === 'plate') tapPlate(turn);
  else if (move.kind === 'boat') tapBoat(turn);
  else if (move.kind === 'buy') buy(turn, move.piece);
  else if (opens(rules, game.board[move.cell])) openChest(turn, move.cell);
  else takeTurn(turn, move.cell);
  endOrGoOn(turn);
  turn.game.score += pointsOf(turn.events);
  return { ok: true, game: turn.game, events: turn.events };
}

type Picker = Pick<Chance, 'pick' | 'weighted'>;

/** One turn, in the order the rules page tells it. */
function takeTurn(turn: Turn, cell: number): void {
  const { rules, game } = turn;
  const chance = (stream: 'rainbow' | 'walk'): Picker =>
    rules.puzzle ? FIRST_CHOICE : chanceIn(game, stream, game.turns);
  const change = placeOn(rules, game.board, game.hand, cell, chance('rainbow').weighted);
  if (game.growth) game.growth = grow(change, game.growth);
  if (game.leaps) game.waiting = [...leap(change, game.leaps, cell), ...game.waiting];
  walk(change, cell, chance('walk'));
  game.board = change.board;
  game.turns++;
  if (game.steps !== null) game.steps--;
  turn.events.push(...change.events);
  serveOrder(turn);
  if (game.leaps) game.leaps = aimLeaps(rules, game.board, chanceIn(game, 'leap', game.turns));
  drawNext(turn);
}

export function refusalOf(rules: Ruleset, game: Game, move: Move): Refusal | null {
  if (game.over) return 'over';
  if (move.kind === 'plate') {
    return isLastPiece(rules, game) && game.board[gridOf(rules).plate] === EMPTY ? 'lastPiece' : null;
  }
  if (move.kind === 'place' && gridOf(rules).field.includes(move.cell)) {
    if (opens(rules, game.board[move.cell])) return null;
    const empty = game.board[move.cell] === EMPTY;
    if (clears(rules, game.hand)) return empty ? 'nothingToBomb' : null;
    return empty ? null : 'occupied';
  }
  if (move.kind === 'boat' && rules.boat) return boatRefusal(rules, game);
  if (move.kind === 'buy' && shelfOf(rules, move.piece) >= 0) {
    if (!modeOf(rules, game.mode).shop) return 'noShop';
    return game.stock[move.piece] > 0 ? null : 'soldOut';
  }
  return 'noSuchMove';
}

/** Whether a tap on `cell` plays the hand there: it is not for the plate, a boat or a chest. */
export const takesHand = (rules: Ruleset, game: Pick<Game, 'board'>, cell: number): boolean =>
  tapOn(rules, cell).kind === 'place' && !opens(rules, game.board[cell]);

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
  const move = tapOn(rules, cell);
  if (move.kind === 'plate' || opens(rules, game.board[cell]) || refusalOf(rules, game, move)) return result;
  const played = move.kind === 'boat' ? stopOf(rules, game.turns).shore : cell;
  // An unmatched wild piece stays itself here, which merges with nothing.
  const { events } =
    move.kind === 'boat'
      ? ferry(rules, game.board, game.cargo!, played)
      : placeOn(rules, game.board, game.hand, cell, () => game.hand);
  for (const event of events) {
    if (event.kind === 'buried') result.buried = event.cells;
    if (event.kind !== 'merged') continue;
    result.cells.push(...event.cells.filter((other) => other !== played && !result.cells.includes(other)));
    result.makes = event.into;
  }
  return result;
}
