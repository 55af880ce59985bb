import type { RunStore } from '../../controller/run-store.svelte';
import { previewOf, type Preview, type Run, type Step } from '../../rules';

/** What the player is about to do in the camp: which unit is picked up, and which cell is pointed at. */
export class Aim {
  cell = $state<number>();
  #store: RunStore;
  /** It lapses with any move. */
  #picked = $state.raw<{ run: Run; cell: number }>();

  constructor(store: RunStore) {
    this.#store = store;
  }

  /** The cell of the unit that the next step moves. Without one, it places the hand. */
  get picked(): number | undefined {
    return this.#picked?.run === this.#store.run ? this.#picked?.cell : undefined;
  }

  set picked(cell: number | undefined) {
    this.#picked = cell === undefined ? undefined : { run: this.#store.run!, cell };
  }

  readonly preview = $derived.by(() => (this.cell === undefined ? null : this.previewAt(this.cell)));

  stepTo(cell: number): Step {
    const from = this.picked;
    return from === undefined ? { type: 'place', cell } : { type: 'move', from, to: cell };
  }

  previewAt(cell: number): Preview | null {
    return previewOf(this.#store.run!, this.stepTo(cell));
  }

  /** A tap or a key: it picks a unit up or puts it back, or takes the step to an empty cell. */
  choose(cell: number): void {
    if (this.#store.run!.camp[cell]) this.picked = this.picked === cell ? undefined : cell;
    else this.drop(cell);
  }

  drop(cell: number): void {
    const step = this.stepTo(cell);
    this.picked = undefined;
    this.#store.play(step);
  }
}
