// Every change to a stored game. Each acts only if the record still holds the game that the player saw.
import type { SaveChange, SaveDraft } from '$lib/save/draft';
import { PURSE } from '$lib/save/part';
import {
  coinsAt,
  dayOfSeed,
  modeOf,
  moveFor,
  play,
  priceOf,
  rulesetOf,
  type Game,
  type GameEvent,
  type Move,
  type Refusal,
} from '../rules';
import { BESTS, DAYS, MADE } from './parts';
import { piecesIn, type PlayedMove } from './moves';
import { gameOf, rememberGame, sameGame, type Slot } from './stored-game';

/** `movedOn` is a game that another tab has changed; `newDay`, an untouched daily board that midnight replaced. */
export type RefusalReason =
  Refusal | 'tooDear' | 'noUndo' | 'nothingToUndo' | 'noHints' | 'movedOn' | 'newDay';

type MoveResult = { ok: true; events: GameEvent[] } | { ok: false; reason: RefusalReason };

export interface NewGame {
  ruleset: string;
  seed: number;
  /** A friend's board or a practice position, which pays nothing and sets no record. */
  guest?: boolean;
}

export const beginGame =
  (slot: Slot, { ruleset, seed, guest }: NewGame, replacing: Game | null): SaveChange<void> =>
  (draft) => {
    const stored = draft.get(slot.current);
    if (stored && !sameGame(stored, replacing)) return;
    if (stored && replacing?.over) draft.set(slot.finished, stored);
    const tried = slot.mode === 'daily' && dayOfSeed(seed) in draft.get(DAYS);
    draft.set(slot.current, {
      ruleset,
      seed,
      log: '',
      paid: 0,
      undoable: false,
      counts: !guest && !tried,
      toBeat: guest ? 0 : draft.get(BESTS[slot.mode]),
    });
  };

function keepRecords(draft: SaveDraft, game: Game, move: PlayedMove): void {
  draft.update(BESTS[game.mode], (best) => Math.max(best, game.score));
  for (const piece of piecesIn(move)) {
    draft.update(MADE, (made) => (made.includes(piece) ? made : [...made, piece]));
  }
  // A first try begins with a placement, and stands at its score however it ends.
  if (game.mode === 'daily' && game.turns > 0)
    draft.update(DAYS, (days) => ({ ...days, [dayOfSeed(game.seed)]: game.score }));
}

export const makeMove =
  (slot: Slot, before: Game, move: Move): SaveChange<MoveResult> =>
  (draft) => {
    const stored = draft.get(slot.current);
    if (!stored || !sameGame(stored, before)) return { ok: false, reason: 'movedOn' };
    const played = play(before, move);
    if (!played.ok) return played;
    const rules = rulesetOf(before);
    const price = priceOf(rules, move);
    if (draft.get(PURSE) < price) return { ok: false, reason: 'tooDear' };

    const game = rememberGame(played.game);
    const paid = Math.max(stored.paid, stored.counts ? coinsAt(rules, game.score) : 0);
    draft.set(slot.current, { ...stored, log: game.log, paid, undoable: true });
    draft.update(PURSE, (coins) => coins + paid - stored.paid - price);
    if (stored.counts) keepRecords(draft, game, { before, events: played.events });
    return played;
  };

/** Coins that the move earned stay in the purse, as they may be spent already: `paid` holds them against the game. */
export const undoMove =
  (slot: Slot, game: Game): SaveChange<RefusalReason | null> =>
  (draft) => {
    const stored = draft.get(slot.current);
    const rules = rulesetOf(game);
    if (!stored || !sameGame(stored, game)) return 'movedOn';
    if (!modeOf(rules, game.mode).undo) return 'noUndo';
    if (game.over) return 'over';
    if (!stored.undoable || !game.log) return 'nothingToUndo';

    const undone = { ...stored, log: game.log.slice(0, -1), undoable: false };
    draft.set(slot.current, undone);
    draft.update(PURSE, (coins) => coins + priceOf(rules, moveFor(rules, game.log.slice(-1))));
    if (stored.counts && draft.get(BESTS[game.mode]) === game.score)
      draft.set(BESTS[game.mode], Math.max(stored.toBeat, gameOf(game.mode, undone).score));
    return null;
  };
