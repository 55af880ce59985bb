import type { Cue } from '../render/scene';
import type { Arena, Placement } from '../rules';
import { isLast, type Command, type Frame, type Speed } from '../worker/messages';
import { spawn } from '../worker/spawn';

/** A worker that the browser kills says nothing, so this much silence counts as its death. */
export const SILENCE_MS = 12_000;

interface Showing {
  placements: readonly Placement[];
  arena: Arena;
  /** A replay needs to know from the start how long the fight is. */
  foresee: boolean;
  onframe(frame: Frame): void;
  onfail(): void;
}

/** The page's end of a fight's worker. It remembers where the fight was, so a new worker can take it up. */
export class Playback {
  #worker?: Worker;
  #watchdog?: ReturnType<typeof setTimeout>;
  #tick = 0;
  #speed: Speed | 0 = 0;
  #seeking = false;
  #ended = false;

  constructor(readonly showing: Showing) {}

  open(): void {
    const { placements, arena, foresee } = this.showing;
    this.close();
    try {
      this.#worker = spawn();
    } catch {
      return this.#fail();
    }
    this.#worker.onerror = this.#worker.onmessageerror = this.#fail;
    this.#worker.onmessage = ({ data }: MessageEvent<Frame>): void => this.#receive(data);
    this.#seeking = true;
    this.#send({ kind: 'start', placements, arena, foresee, tick: this.#tick });
    this.run(this.#speed);
  }

  run(speed: Speed | 0): void {
    this.#speed = speed;
    this.#send({ kind: 'run', speed });
  }

  seek(tick: number): void {
    this.#tick = tick;
    this.#seeking = true;
    this.#send({ kind: 'seek', tick });
  }

  /** The worker also draws the fight, which leaves the page's thread free for touches. */
  cue(cue: Cue): void {
    this.#worker?.postMessage(
      { kind: 'cue', ...cue },
      [cue.canvas, cue.gauge?.canvas].filter((canvas) => !!canvas),
    );
  }

  close(): void {
    clearTimeout(this.#watchdog);
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #send(command: Command): void {
    this.#worker?.postMessage(command);
    this.#watch();
  }

  #receive(frame: Frame): void {
    // It was on its way before the seek.
    if (this.#seeking && !frame.jumped) return;
    this.#tick = frame.tick;
    this.#seeking = false;
    this.#ended = isLast(frame);
    this.#watch();
    this.showing.onframe(frame);
  }

  #watch(): void {
    clearTimeout(this.#watchdog);
    const owesFrame = this.#seeking || (this.#speed && !this.#ended);
    if (this.#worker && owesFrame) this.#watchdog = setTimeout(this.#fail, SILENCE_MS);
  }

  #fail = (event?: Event): void => {
    event?.preventDefault();
    this.close();
    this.showing.onfail();
  };
}
