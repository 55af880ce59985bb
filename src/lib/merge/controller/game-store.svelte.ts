import { hashText } from '$lib/core/hash';
import { freshSeed } from '$lib/platform/device';
import { save } from '$lib/save/save.svelte';
import { tabSave } from '$lib/save/tab-save.svelte';
import { rulesetFor } from '../content';
import { dailySeed, modeOf, rulesetOf, type Game, type Mode, type Move, type Piece } from '../rules';
import { beginGame, makeMove, undoMove, type NewGame, type RefusalReason } from './changes';
import { ofAnotherDay, today } from './daily';
import { piecesMade, SLOTS } from './parts';
import type { PlayedMove } from './moves';
import { defineSlot, gameOf, sameGame, type Slot, type StoredGame } from './stored-game';

/** Only `own` games pay and set records. `laterTry` is a daily board after its first try. */
export type GameKind = 'own' | 'laterTry' | 'practice' | 'shared';

/** A board that came in an address: a practice position, or the start of a `friend`'s game. */
export interface Guest {
  start: Game;
  friend?: Game;
}

export interface FinishedGame {
  game: Game;
  kind: GameKind;
  toBeat: number;
  paid: number;
}

/** What last happened. `known` is the pieces that the player had ever made before the move. */
export type GameUpdate =
  | ({ kind: 'moved'; known: readonly Piece[] } & PlayedMove)
  | { kind: 'refused'; reason: RefusalReason }
  | { kind: 'undone' | 'restarted' };

/** What a board and its tools ask of whatever holds their game: a `GameStore`, or a puzzle's store. */
export type BoardStore = Pick<
  GameStore,
  'game' | 'kind' | 'latest' | 'undoable' | 'hasShop' | 'play' | 'undo' | 'restart' | 'refuse'
>;

function guestSlot({ start }: Guest): Slot {
  const { mode, seed, position } = start;
  return defineSlot(
    `guest.${hashText(`${rulesetOf(start).id} ${mode} ${seed} ${position}`)}`,
    mode,
    position,
  );
}

/** One game in play: moves in, saves out. It is reactive, and a mode's game follows other tabs. */
export class GameStore {
  readonly mode: Mode;
  readonly guest: Guest | undefined;
  #slot: Slot;
  #save: typeof tabSave;
  #latest = $state.raw<{ game: Game; update: GameUpdate }>();

  /** The player's own game of a mode, or a guest board. */
  constructor(source: Mode | Guest) {
    const own = typeof source === 'string';
    this.mode = own ? source : source.start.mode;
    this.guest = own ? undefined : source;
    this.#slot = own ? SLOTS[source] : guestSlot(source);
    this.#save = own ? save : tabSave;
  }

  /** Null until it has been opened. */
  get game(): Game | null {
    const stored = this.#stored;
    return stored && this.#gameOf(stored);
  }

  get kind(): GameKind {
    return this.#kindOf(this.#stored);
  }

  get undoable(): boolean {
    return !!this.#stored?.undoable;
  }

  /** The best score before this game, or a friend's. */
  get toBeat(): number {
    return this.#toBeatIn(this.#stored);
  }

  get hasShop(): boolean {
    const { game } = this;
    return !!game && this.kind === 'own' && modeOf(rulesetOf(game), game.mode).shop;
  }

  /** Animation, sound and speech all follow it. Undefined once another tab has moved the game on. */
  get latest(): GameUpdate | undefined {
    const latest = this.#latest;
    return latest && sameGame(latest.game, this.game) ? latest.update : undefined;
  }

  /** The last game that was played to its end, whether or not another has begun. */
  get lastResult(): FinishedGame | undefined {
    const stored = this.game?.over ? this.#stored : this.#save.read(this.#slot.finished);
    if (!stored) return undefined;
    const { paid } = stored;
    return { game: this.#gameOf(stored), kind: this.#kindOf(stored), toBeat: this.#toBeatIn(stored), paid };
  }

  /** The begun game that choosing this mode would carry on with. */
  get underWay(): Game | undefined {
    const { game } = this;
    return game?.log && !game.over && !this.#givesWay(game, true) ? game : undefined;
  }

  /** Sees to it that there is a game. `afresh` asks for one to play, not for the one that was left. */
  open(afresh = false): void {
    const { game } = this;
    if (!game || this.#givesWay(game, afresh)) this.#begin();
  }

  /** False if the move was refused. */
  play(move: Move): boolean {
    const before = this.game!;
    if (move.kind === 'buy' && !this.hasShop) return this.refuse('noShop');
    if (!this.guest && before.turns === 0 && ofAnotherDay(before)) {
      this.#begin();
      return this.refuse('newDay');
    }
    const known = piecesMade();
    const result = this.#save.change(makeMove(this.#slot, before, move));
    if (!result.ok) return this.refuse(result.reason);
    this.#note({ kind: 'moved', known, before, events: result.events });
    return true;
  }

  undo(): void {
    const reason = this.#save.change(undoMove(this.#slot, this.game!));
    this.#note(reason ? { kind: 'refused', reason } : { kind: 'undone' });
  }

  restart(): void {
    this.#begin();
    this.#note({ kind: 'restarted' });
  }

  refuse(reason: RefusalReason): false {
    this.#note({ kind: 'refused', reason });
    return false;
  }

  get #stored(): StoredGame | null {
    return this.#save.read(this.#slot.current);
  }

  #gameOf(stored: StoredGame): Game {
    return gameOf(this.mode, stored, this.#slot.position);
  }

  #kindOf(stored: StoredGame | null): GameKind {
    if (this.guest) return this.guest.friend ? 'shared' : 'practice';
    return stored?.counts === false ? 'laterTry' : 'own';
  }

  #toBeatIn(stored: StoredGame | null): number {
    return this.guest?.friend?.score ?? stored?.toBeat ?? 0;
  }

  /**
   * Whether opening replaces `game`. A daily board stays for its own day, result and all. After that a first try
   * waits to be finished, and a later one, with nothing at stake, only until the player comes `afresh`.
   */
  #givesWay(game: Game, afresh: boolean): boolean {
    if (this.guest || game.mode !== 'daily') return afresh && !!game.over;
    return ofAnotherDay(game) && (!!game.over || game.turns === 0 || (afresh && this.kind === 'laterTry'));
  }

  #begin(): void {
    const start = this.guest?.start;
    const next: NewGame = start
      ? { ruleset: rulesetOf(start).id, seed: start.seed, guest: true }
      : { ruleset: rulesetFor(this.mode).id, seed: this.mode === 'daily' ? dailySeed(today()) : freshSeed() };
    this.#save.change(beginGame(this.#slot, next, this.game));
  }

  #note(update: GameUpdate): void {
    this.#latest = { game: this.game!, update };
  }
}
