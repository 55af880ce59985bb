// What the player has picked up at the market or the charm board, and where they are trying it. None of it is saved.
import { playSound } from '$lib/platform/sound.svelte';
import { trackPointers } from '$lib/ui/pointers';
import type { Attachment } from 'svelte/attachments';
import type { RunStore } from '../../controller/run-store.svelte';
import { rulesOf, stallsOf, type Purchase, type Run, type Trigram } from '../../rules';
import { swapped, withTrigram } from '../../rules/charms';

/** A ware as it would be bought, or `from` a socket one of the run's own trigrams. `socket` is where it is being tried. */
export type Picked = Partial<Omit<Purchase, 'type'>> & { from?: number };
type Source = { stall: number } | { from: number };

const DRAG_PX = 8;

export class Picking {
  readonly #store: RunStore;
  readonly run: Run;
  #latest = $state.raw<{ run: Run; picked: Picked }>();
  /** Where a dragged trigram is, in the window. */
  finger = $state.raw<{ x: number; y: number }>();

  constructor(store: RunStore) {
    this.#store = store;
    this.run = $derived(store.run!);
  }

  /** Any move puts it down, another tab's too. */
  get picked(): Picked {
    return this.#latest?.run === this.run ? this.#latest.picked : {};
  }

  set picked(picked: Picked) {
    this.#latest = { run: this.run, picked };
  }

  get trigram(): Trigram | null {
    return this.#trigramOf(this.picked);
  }

  /** The sockets as they would be, and the trigram for which there would be no room. */
  get tried(): { trigrams: Run['trigrams']; left?: Trigram | null } {
    const { run, trigram } = this;
    const { from, socket } = this.picked;
    if (!trigram || socket === undefined) return run;
    if (from !== undefined) return { trigrams: swapped(run.trigrams, from, socket) };
    return withTrigram(rulesOf(run), run, socket, trigram);
  }

  tap(source: Source): void {
    const { stall, from } = this.picked;
    playSound((instruments) => instruments.block(2, { volume: 0.5 }));
    if ('stall' in source) this.picked = source.stall === stall ? {} : source;
    else if (this.trigram) this.#drop(source.from);
    else this.picked = this.#trigramOf(source) && source.from !== from ? source : {};
  }

  /** For a stall's or a socket's button, which may be tapped, or dragged if it holds a trigram. */
  handle(source: Source): Attachment<HTMLElement> {
    return (button) => {
      let start: PointerEvent | undefined;
      const end = (): void => (start = this.finger = undefined);
      // A key or a screen reader clicks with no `detail`.
      button.onclick = ({ detail }) => detail === 0 && this.tap(source);
      return trackPointers(button, {
        onpress: (event) => (start = event),
        onmove: (event) => {
          if (!start || !this.#trigramOf(source)) return;
          const { clientX: x, clientY: y } = event;
          if (!this.finger && Math.hypot(x - start.clientX, y - start.clientY) < DRAG_PX) return;
          this.finger = { x, y };
          this.picked = { ...source, socket: socketAt(x, y) };
        },
        onlift: () => {
          const { socket } = this.picked;
          // A thumb that rolls a little on its own socket has only picked the trigram up.
          const isHome = 'from' in source && socket === source.from;
          if (!this.finger) this.tap(source);
          else if (socket === undefined || isHome) this.picked = source;
          else this.#drop(socket);
          end();
        },
        oncancel: end,
      });
    };
  }

  /** The run's own trigram moves at once, as that costs nothing. A ware waits to be paid for. */
  #drop(socket: number): void {
    const { stall, from } = this.picked;
    if (from === undefined) this.picked = { stall, socket };
    else if (this.run.trigrams[socket] === this.trigram) this.picked = {};
    else this.#store.play({ type: 'arrange', from, to: socket });
  }

  #trigramOf({ stall, from }: Picked): Trigram | null {
    if (stall === undefined) return from === undefined ? null : this.run.trigrams[from];
    const offer = stallsOf(this.run).at(stall);
    return offer?.ware.type === 'trigram' && !offer.sold ? offer.ware.trigram : null;
  }
}

function socketAt(x: number, y: number): number | undefined {
  const button = document.elementsFromPoint(x, y).find((element) => element.matches('[data-socket]'));
  return button && Number(button.getAttribute('data-socket'));
}
