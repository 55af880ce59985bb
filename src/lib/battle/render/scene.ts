import { wantsLessMotion } from '../../platform/motion';
import { ARENA, type Arena, type Placement } from '../rules';
import { BEAT_MS, isLast, type Frame } from '../worker/messages';
import { Cast } from './cast';
import { showEvents } from './effects';
import { Particles } from './particles';
import { Pen } from './pen';
import { drawWarnings } from './powers';
import { drawFeedSeals, drawMissiles, drawThreads } from './strikes';
import { drawHealthBars, drawUnits } from './units';

/** After the last frame: long enough for every death and its shards. */
const ENDING_SECONDS = 1;
const LONGEST_STEP_MS = 100;

/** Frames in, canvas out. It draws once for each change, and in a loop only while a fight runs. */
export class Scene {
  numbers = true;
  /** Called when the last frame has played out. */
  onsettle?: () => void;
  #cast = new Cast([], ARENA);
  #particles = new Particles(this.#cast);
  #canvas?: HTMLCanvasElement;
  #pen?: Pen;
  #stale = true;
  #baking = false;
  #speed = 0;
  #request = 0;
  #drawnAt = 0;
  #sinceFrame = 0;

  attach(canvas: HTMLCanvasElement): () => void {
    this.#canvas = canvas;
    const observer = new ResizeObserver(this.refresh);
    observer.observe(canvas);
    canvas.addEventListener('contextrestored', this.refresh);
    // Zooming changes the density without always changing the box, and iOS empties a hidden page's canvases.
    addEventListener('resize', this.refresh);
    document.addEventListener('visibilitychange', this.refresh);
    return () => {
      observer.disconnect();
      removeEventListener('resize', this.refresh);
      document.removeEventListener('visibilitychange', this.refresh);
      this.#canvas = this.#pen = undefined;
    };
  }

  /** Makes the sprites again, for a new size or theme, or after the browser has lost them. */
  refresh = (): void => {
    this.#stale = true;
    this.#wake();
  };

  /** Shows units standing where they were placed. */
  stand(units: readonly Placement[], arena: Arena): void {
    const old = this.#cast;
    const cast = (this.#cast = new Cast(units, arena));
    this.#particles = new Particles(cast);
    const lacksSprite = cast.guardians.some(({ kind }) => !this.#pen?.sprites.guardians[kind]);
    if (lacksSprite || arena.width !== old.arena.width) this.#stale = true;
    this.#wake();
  }

  show(frame: Frame): void {
    const cast = this.#cast;
    cast.receive(frame);
    this.#sinceFrame = 0;
    if (frame.jumped) this.#particles = new Particles(cast);
    showEvents(cast, this.#particles, this.numbers);
    this.#wake();
  }

  /** A speed of 0 holds the picture. */
  run(speed: number): void {
    this.#speed = speed;
    this.#cast.calm = wantsLessMotion();
    this.#wake();
  }

  #wake(): void {
    if (this.#request || !this.#canvas) return;
    this.#drawnAt = performance.now();
    this.#request = requestAnimationFrame(this.#step);
  }

  #step = (now: number): void => {
    const cast = this.#cast;
    const ending = isLast(cast.frame);
    const elapsed = this.#speed && Math.max(0, Math.min(LONGEST_STEP_MS, now - this.#drawnAt));
    this.#drawnAt = now;
    this.#sinceFrame += elapsed;
    // Effects hurry less than the fight does, or at ×4 no number could be read.
    cast.clock += (elapsed / 1000) * (ending ? 1 : Math.sqrt(this.#speed));
    cast.move(Math.min(1, this.#sinceFrame / BEAT_MS));
    const settled = ending && cast.clock - cast.frameAt >= ENDING_SECONDS;
    this.#request = this.#speed && this.#canvas && !settled ? requestAnimationFrame(this.#step) : 0;
    if (this.#stale && !this.#baking && this.#canvas?.clientWidth) void this.#makePen(this.#canvas);
    this.#draw();
    if (settled && this.#speed && this.#canvas) this.onsettle?.();
  };

  async #makePen(canvas: HTMLCanvasElement): Promise<void> {
    this.#stale = false;
    this.#baking = true;
    // It fails while the context is lost, and the event that restores it asks again.
    this.#pen = await Pen.for(canvas, this.#cast).catch(() => undefined);
    this.#baking = false;
    this.#draw();
    this.#wake();
  }

  #draw(): void {
    const pen = this.#pen;
    const cast = this.#cast;
    if (!pen) return;
    pen.clear();

    drawThreads(pen, cast);
    drawUnits(pen, cast);
    drawHealthBars(pen, cast);
    if (!isLast(cast.frame)) drawFeedSeals(pen, cast);
    drawMissiles(pen, cast);
    drawWarnings(pen, cast);
    this.#particles.draw(pen);
  }
}
