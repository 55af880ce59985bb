import { workersCanDraw, type Canvas } from './canvas';
import type { Display } from './display';
import type { Command, DrawSettings, FightSound, News, Speed, Start, Status } from './messages';
import { Renderer } from './renderer';

/** A worker that the browser kills says nothing, so this much silence counts as its death. */
export const SILENCE_MS = 12_000;

interface Listeners {
  onstatus(status: Status): void;
  onsounds(sounds: FightSound[]): void;
  /** The first picture is on the canvas. */
  ondrawn(): void;
  onfail(): void;
}

/** The page's end of the stage's worker. It remembers where the fight was, so a new worker can take it up. */
export class Playback {
  #worker?: Worker;
  /** Only where the worker cannot draw. */
  #renderer?: Renderer;
  readonly #handedOver = new WeakSet<HTMLCanvasElement>();
  #watchdog?: ReturnType<typeof setTimeout>;
  #tick: number;
  #speed: Speed | 0 = 0;
  #seeking = false;
  #ended = false;

  constructor(
    readonly start: Start,
    readonly listeners: Listeners,
  ) {
    this.#tick = start.tick;
  }

  /** Starts a worker. A canvas can be handed to one only once, so each needs new canvases. */
  open(): void {
    this.close();
    try {
      this.#worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    } catch {
      return this.#fail();
    }
    this.#worker.onerror = this.#worker.onmessageerror = this.#fail;
    this.#worker.onmessage = ({ data }: MessageEvent<News>): void => this.#receive(data);
    const pageDraws = !workersCanDraw();
    if (pageDraws) this.#renderer = new Renderer(this.start, this.listeners.ondrawn);
    this.#seeking = true;
    this.#send({ ...this.start, kind: 'start', tick: this.#tick, pageDraws });
    this.run(this.#speed);
  }

  run(speed: Speed | 0): void {
    this.#speed = speed;
    this.#renderer?.run(speed);
    this.#send({ kind: 'run', speed });
  }

  seek(tick: number): void {
    this.#tick = tick;
    this.#seeking = true;
    this.#send({ kind: 'seek', tick });
  }

  skipEntrances(): void {
    this.#send({ kind: 'skipEntrances' });
  }

  drawStageOn(canvas: HTMLCanvasElement, display: Display): void {
    this.configure({ canvas: this.#handOver(canvas), display });
  }

  drawBarOn(canvas: HTMLCanvasElement, side: number, well: string): void {
    this.configure({ bar: { canvas: this.#handOver(canvas), side, well } });
  }

  configure(settings: DrawSettings): void {
    if (this.#renderer) return this.#renderer.configure(settings);
    const canvases = [settings.canvas, settings.bar?.canvas].filter(Boolean) as OffscreenCanvas[];
    this.#worker?.postMessage({ kind: 'draw', ...settings }, canvases);
  }

  close(): void {
    clearTimeout(this.#watchdog);
    this.#worker?.terminate();
    this.#renderer?.stop();
    this.#worker = this.#renderer = undefined;
  }

  #handOver(canvas: HTMLCanvasElement): Canvas | undefined {
    if (this.#handedOver.has(canvas)) return;
    this.#handedOver.add(canvas);
    return workersCanDraw() ? canvas.transferControlToOffscreen() : canvas;
  }

  #send(command: Command): void {
    this.#worker?.postMessage(command);
    this.#watch();
  }

  #receive({ status, sounds, drawn, frame }: News): void {
    if (drawn) this.listeners.ondrawn();
    // It was on its way before the seek.
    if (this.#seeking && !status?.jumped) return;
    if (frame) this.#renderer?.show(frame);
    if (sounds) this.listeners.onsounds(sounds);
    if (!status) return;
    this.#tick = status.tick;
    this.#seeking = false;
    this.#ended = status.ended;
    this.#watch();
    this.listeners.onstatus(status);
  }

  #watch(): void {
    clearTimeout(this.#watchdog);
    const owesStatus = this.#seeking || (this.#speed && !this.#ended);
    if (this.#worker && owesStatus) this.#watchdog = setTimeout(this.#fail, SILENCE_MS);
  }

  #fail = (event?: Event): void => {
    event?.preventDefault();
    this.close();
    this.listeners.onfail();
  };
}
