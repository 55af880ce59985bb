import { Camera } from './camera';
import type { Canvas } from './canvas';
import { CHEER_SECONDS } from './ceremony';
import type { Display } from './display';
import { drawStage } from './draw';
import { showEvents } from './effects';
import { BEAT_MS, isLast, type Frame } from './frame';
import type { DrawSettings, Start } from './messages';
import { Painter } from './painter';
import { Particles } from './particles';
import { SideBar } from './side-bar';
import { StageState } from './state';

const LONGEST_STEP_MS = 100;

/** Frames in, canvas out. It draws once for each change, and in a loop only while things move. */
export class Renderer {
  readonly #state: StageState;
  readonly #camera = new Camera();
  readonly #bars: SideBar[] = [];
  /** Made with the first frame, before which nothing is drawn. */
  #particles?: Particles;
  #canvas?: Canvas;
  #painter?: Painter;
  #ondrawn?: () => void;
  #numbers = true;
  #speed = 0;
  #request = 0;
  #drawnAt = 0;
  #sinceFrame = 0;

  /** `ondrawn` is called once, when the first picture is on the canvas. */
  constructor({ setup, ringed }: Start, ondrawn: () => void) {
    this.#state = new StageState(setup, ringed);
    this.#ondrawn = ondrawn;
  }

  configure({ canvas, display, bar, numbers, reducedMotion }: DrawSettings): void {
    canvas?.addEventListener('contextrestored', () => this.configure({ display: this.#painter?.display }));
    this.#canvas ??= canvas;
    if (bar) (this.#bars[bar.side] ??= new SideBar(bar.canvas!, bar.side)).refresh(bar.well);
    this.#numbers = numbers ?? this.#numbers;
    this.#state.reducedMotion = reducedMotion ?? this.#state.reducedMotion;
    if (display) this.#repaintFor(display);
    else this.#wake();
  }

  show(frame: Frame): void {
    const state = this.#state;
    state.receive(frame);
    this.#camera.follow(state);
    this.#sinceFrame = 0;
    if (frame.jumped || !this.#particles) this.#particles = new Particles(state);
    showEvents(state, this.#particles, this.#numbers);
    this.#wake();
  }

  /** A speed of 0 holds the picture, though winners finish their cheer. */
  run(speed: number): void {
    this.#speed = speed;
    this.#wake();
  }

  stop(): void {
    if (this.#request) cancelAnimationFrame(this.#request);
    this.#painter?.floor.release();
    this.#painter = undefined;
    this.#request = 0;
  }

  #repaintFor(display: Display): void {
    this.stop();
    this.#painter = new Painter(this.#canvas!, display, this.#state.arena);
    this.#bars.forEach((bar) => bar.refresh());
    this.#drawnAt = performance.now();
    // A new painter has emptied the canvas, which must not be seen empty.
    if (this.#particles) this.#step();
  }

  #wake(): void {
    if (this.#request || !this.#painter || !this.#particles) return;
    this.#drawnAt = performance.now();
    this.#request = requestAnimationFrame(this.#step);
  }

  #step = (): void => {
    const [state, camera, painter] = [this.#state, this.#camera, this.#painter!];
    const now = performance.now();
    const ended = isLast(state.frame);
    const moves = ended ? state.sinceEnd < CHEER_SECONDS : this.#speed > 0;
    const elapsed = moves ? Math.min(LONGEST_STEP_MS, now - this.#drawnAt) : 0;
    this.#drawnAt = now;
    this.#sinceFrame += elapsed;
    // Effects hurry less than the fight does, or at ×4 no number could be read.
    state.clock += (elapsed / 1000) * (ended || state.frame.entrance ? 1 : Math.sqrt(this.#speed));
    camera.move(elapsed);
    state.move(Math.min(1, this.#sinceFrame / BEAT_MS), camera.shot, elapsed);
    this.#request = moves ? requestAnimationFrame(this.#step) : 0;

    this.#bars.forEach((bar) => bar.draw(state, elapsed));
    if (!painter.context.isContextLost?.()) drawStage(painter, state, camera, this.#particles);
    // By the next frame this one has reached the screen.
    if (this.#ondrawn) requestAnimationFrame(this.#ondrawn);
    this.#ondrawn = undefined;
  };
}
