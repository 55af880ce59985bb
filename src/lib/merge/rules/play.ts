import { FIELD } from './board';
import { walkCats } from './cats';
import { pointsOf, type GameEvent } from './events';
import { chanceIn, type Game, type Turn } from './game';
import { buy, drawNext, endOrGoOn, tapPlate } from './hand';
import { MODES } from './modes';
import { letterOf, type Move } from './moves';
import { BOMB, EMPTY, LOW_TIER_ODDS } from './pieces';
import { placeOn } from './placing';
import { SHOP_ITEMS } from './shop';

/** `noSuchMove` is a cell off the field or a piece that is never sold: no tap can ask for it. */
export type Refusal = 'over' | 'occupied' | 'nothingToBomb' | 'noShop' | 'soldOut' | 'noSuchMove';

export type Played = { ok: true; game: Game; events: GameEvent[] } | { ok: false; reason: Refusal };

export function play(game: Game, move: Move): Played {
  const reason = refusalOf(game, move);
  if (reason) return { ok: false, reason };
  const turn: Turn = { game: { ...game, log: game.log + letterOf(move) }, events: [] };
  if (move.kind === 'place') takeTurn(turn, move.cell);
  else if (move.kind === 'plate') tapPlate(turn);
  else buy(turn, move.piece);
  endOrGoOn(turn);
  return { ok: true, ...turn };
}

/** Why `play` would refuse a move, or null if it would not. */
export function refusalOf(game: Game, move: Move): Refusal | null {
  if (game.over) return 'over';
  if (move.kind === 'plate') return null;
  if (move.kind === 'place' && FIELD.includes(move.cell)) {
    const empty = game.board[move.cell] === EMPTY;
    if (game.hand === BOMB) return empty ? 'nothingToBomb' : null;
    return empty ? null : 'occupied';
  }
  if (move.kind === 'buy' && SHOP_ITEMS.includes(move.piece)) {
    if (!MODES[game.mode].shop) return 'noShop';
    return game.stock[move.piece] > 0 ? null : 'soldOut';
  }
  return 'noSuchMove';
}

/** One turn, in the order the rules page tells it. */
function takeTurn(turn: Turn, cell: number): void {
  const { game } = turn;
  const unmatched = chanceIn(game, 'rainbow', game.turns).weighted(LOW_TIER_ODDS);
  const draft = placeOn(game.board, game.hand, cell, unmatched);
  walkCats(draft, cell, chanceIn(game, 'walk', game.turns));
  game.board = draft.board;
  game.score += pointsOf(draft.events);
  game.turns++;
  if (game.steps !== null) game.steps--;
  turn.events.push(...draft.events);
  drawNext(turn);
}
