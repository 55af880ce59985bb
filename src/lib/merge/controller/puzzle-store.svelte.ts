import type { SaveChange } from '$lib/save/draft';
import { PURSE } from '$lib/save/part';
import { save } from '$lib/save/save.svelte';
import { bookOf, startPuzzle, type Puzzle } from '../puzzles';
import { play, replay, rulesetOf, type Game, type Move } from '../rules';
import type { RefusalReason } from './changes';
import type { BoardStore, GameUpdate } from './game-store.svelte';
import { ATTEMPTS, SOLVED } from './puzzle-parts';

/** Saves `next` in the place of the log that the player `saw`, and pays for a first solution in the same write. */
export const saveAttempt =
  (puzzle: Puzzle, saw: string, next: Game): SaveChange<boolean> =>
  (draft) => {
    const { id } = puzzle;
    const { [id]: stored, ...others } = draft.get(ATTEMPTS);
    if ((stored?.log ?? '') !== saw) return false;
    let paid = 0;
    if (next.over === 'solved') {
      const best = draft.get(SOLVED)[id];
      if (best === undefined) paid = bookOf(puzzle).coins;
      draft.update(SOLVED, (solved) => ({ ...solved, [id]: Math.min(best ?? Infinity, next.turns) }));
      draft.update(PURSE, (coins) => coins + paid);
    }
    draft.set(ATTEMPTS, next.log ? { ...others, [id]: { log: next.log, paid } } : others);
    return true;
  };

/** One puzzle in play: moves in, saves out. It is reactive, and follows other tabs. */
export class PuzzleStore implements BoardStore {
  readonly kind = 'own';
  readonly hasShop = false;
  readonly puzzle: Puzzle;
  readonly game: Game;
  #start: Game;
  #log: string;
  #latest = $state.raw<{ log: string; update: GameUpdate }>();

  constructor(puzzle: Puzzle) {
    this.puzzle = puzzle;
    this.#start = startPuzzle(puzzle.id);
    this.#log = $derived(save.read(ATTEMPTS)[puzzle.id]?.log ?? '');
    // A log that breaks the rules is only a few taps lost, and the next move replaces it.
    this.game = $derived(replay(this.#start, this.#log) ?? this.#start);
  }

  /** The coins that the solution on the board earned. */
  get paid(): number {
    return save.read(ATTEMPTS)[this.puzzle.id]?.paid ?? 0;
  }

  get undoable(): boolean {
    return this.game.log !== '';
  }

  get latest(): GameUpdate | undefined {
    return this.#latest?.log === this.#log ? this.#latest.update : undefined;
  }

  /** False if the move was refused. */
  play(move: Move): boolean {
    const before = this.game;
    const played = play(before, move);
    if (!played.ok) return this.refuse(played.reason);
    // A puzzle adds nothing to the picture book, so no piece is announced as new.
    const known = Object.keys(rulesetOf(before).pieces);
    return this.#moveTo(played.game, { kind: 'moved', known, before, events: played.events });
  }

  undo(): void {
    if (!this.undoable) this.refuse('nothingToUndo');
    else this.#moveTo(replay(this.#start, this.game.log.slice(0, -1))!, { kind: 'undone' });
  }

  restart(): void {
    this.#moveTo(this.#start, { kind: 'restarted' });
  }

  refuse(reason: RefusalReason): false {
    this.#latest = { log: this.#log, update: { kind: 'refused', reason } };
    return false;
  }

  #moveTo(next: Game, update: GameUpdate): boolean {
    if (!save.change(saveAttempt(this.puzzle, this.#log, next))) return this.refuse('movedOn');
    this.#latest = { log: next.log, update };
    return true;
  }
}
