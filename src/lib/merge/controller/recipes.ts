// Every change to a saved game. Each acts only if the record still holds the game that the player saw.
import type { Draft, Recipe } from '$lib/save/draft';
import { PURSE } from '$lib/save/purse';
import {
  BOMB,
  coinsFor,
  dayOfSeed,
  GRAVE,
  moveOf,
  play,
  PRICES,
  RAINBOW,
  type Game,
  type GameEvent,
  type Mode,
  type Move,
  type Piece,
} from '../rules';
import { BESTS, DAYS, GAMES, MADE } from './parts';
import { rememberGame } from './stored-game';
import { undoDenial, sameGame, type Denial, type Outcome } from './table';

const priceOf = (move: Move): number => (move.kind === 'buy' ? PRICES[move.piece] : 0);

function piecesIn(event: GameEvent): Piece[] {
  if (event.kind === 'placed') return event.rainbow ? [RAINBOW, event.piece] : [event.piece];
  if (event.kind === 'bombed') return event.leaves === GRAVE ? [BOMB, GRAVE] : [BOMB, event.piece];
  if (event.kind === 'merged') return [event.into];
  return event.kind === 'buried' ? [GRAVE] : [];
}

function keepRecords(draft: Draft, mode: Mode, game: Game, events: GameEvent[]): void {
  draft.update(BESTS[mode], (best) => Math.max(best, game.score));
  for (const piece of events.flatMap(piecesIn)) {
    draft.update(MADE, (made) => (made.includes(piece) ? made : [...made, piece]));
  }
  // A first try begins with a placement, and stands at its score however it ends.
  if (mode === 'daily' && game.turns > 0)
    draft.update(DAYS, (days) => ({ ...days, [dayOfSeed(game.seed)]: game.score }));
}

export const beginGame =
  (mode: Mode, seed: number, replacing: Game | null): Recipe<void> =>
  (draft) => {
    const stored = draft.get(GAMES[mode]);
    if (stored && !sameGame(stored, replacing)) return;
    const counts = mode !== 'daily' || !(dayOfSeed(seed) in draft.get(DAYS));
    draft.set(GAMES[mode], {
      seed,
      log: '',
      paid: 0,
      undoable: false,
      counts,
      toBeat: draft.get(BESTS[mode]),
    });
  };

export const makeMove =
  (mode: Mode, game: Game, move: Move): Recipe<Outcome> =>
  (draft) => {
    const stored = draft.get(GAMES[mode]);
    if (!stored || !sameGame(stored, game)) return { ok: false, reason: 'movedOn' };
    const played = play(game, move);
    if (!played.ok) return played;
    if (draft.get(PURSE) < priceOf(move)) return { ok: false, reason: 'tooDear' };

    const paid = Math.max(stored.paid, stored.counts ? coinsFor(played.game.score) : 0);
    rememberGame(mode, played.game);
    draft.set(GAMES[mode], { ...stored, log: played.game.log, paid, undoable: true });
    draft.update(PURSE, (coins) => coins + paid - stored.paid - priceOf(move));
    if (stored.counts) keepRecords(draft, mode, played.game, played.events);
    return played;
  };

/** Coins that the move earned stay in the purse, as they may be spent by now: `paid` holds them against the game. */
export const undoMove =
  (mode: Mode, game: Game): Recipe<Denial | null> =>
  (draft) => {
    const stored = draft.get(GAMES[mode]);
    if (!stored || !sameGame(stored, game)) return 'movedOn';
    const denial = undoDenial(game, stored.undoable);
    if (denial) return denial;
    draft.set(GAMES[mode], { ...stored, log: game.log.slice(0, -1), undoable: false });
    draft.update(PURSE, (coins) => coins + priceOf(moveOf(game.log.slice(-1))));
    return null;
  };
