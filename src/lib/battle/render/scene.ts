import type { Arena, Placement } from '../rules';
import { BEAT_MS, ENDING_MS, isLast, type Frame } from '../worker/messages';
import { GLIDE_MS, glided, WHOLE_FLOOR, type Shot } from './camera';
import { Cast } from './cast';
import { showEvents } from './effects';
import { Gauge } from './gauge';
import type { Look } from './look';
import { Particles } from './particles';
import { Pen } from './pen';
import { drawCircles, drawThrows } from './powers';
import { drawFeedSeals, drawMissiles, drawThreads } from './strikes';
import { drawHealthBars, drawUnits } from './units';

const LONGEST_STEP_MS = 100;
const SHOT_PARTS = ['zoom', 'x', 'y', 'size'] as const;

/** What the page tells a scene, any part at a time. */
export interface Cue {
  canvas?: OffscreenCanvas;
  look?: Look;
  gauge?: { side: number; canvas?: OffscreenCanvas; well: string };
  shot?: Shot;
  /** The camera jumps to the shot instead of gliding. */
  cut?: boolean;
  numbers?: boolean;
  /** Things fade instead of flying. */
  calm?: boolean;
}

/** Frames in, canvas out, in the fight's worker. It draws once for each change, and in a loop only while things move. */
export class Scene {
  readonly #cast: Cast;
  #particles: Particles;
  #canvas?: OffscreenCanvas;
  #pen?: Pen;
  readonly #gauges: Gauge[] = [];
  #numbers = true;
  readonly #shot = { ...WHOLE_FLOOR };
  #glide = { from: WHOLE_FLOOR, to: WHOLE_FLOOR, since: -Infinity };
  #speed = 0;
  #request = 0;
  #drawnAt = 0;
  #sinceFrame = 0;

  constructor(units: readonly Placement[], arena: Arena) {
    this.#cast = new Cast(units, arena);
    this.#particles = new Particles(this.#cast);
  }

  cue({ canvas, look, gauge, shot, cut, numbers, calm }: Cue): void {
    canvas?.addEventListener('contextrestored', () => this.cue({ look: this.#pen?.look }));
    this.#canvas ??= canvas;
    if (look) this.#pen = new Pen(this.#canvas!, look, this.#cast.arena);
    if (gauge) (this.#gauges[gauge.side] ??= new Gauge(gauge.canvas!, gauge.side)).refresh(gauge.well);
    if (shot) this.#glide = { from: { ...this.#shot }, to: shot, since: cut ? -Infinity : performance.now() };
    this.#numbers = numbers ?? this.#numbers;
    this.#cast.calm = calm ?? this.#cast.calm;
    if (!look) return this.#wake();
    this.#gauges.forEach((gauge) => gauge.refresh());
    // A new pen has emptied the canvas, which must not be seen empty.
    cancelAnimationFrame(this.#request);
    this.#step();
  }

  show(frame: Frame): void {
    const cast = this.#cast;
    cast.receive(frame);
    this.#sinceFrame = 0;
    if (frame.jumped) this.#particles = new Particles(cast);
    showEvents(cast, this.#particles, this.#numbers);
    this.#wake();
  }

  /** A speed of 0 holds the picture. */
  run(speed: number): void {
    this.#speed = speed;
    this.#wake();
  }

  #wake(): void {
    if (this.#request || !this.#pen) return;
    this.#drawnAt = performance.now();
    this.#request = requestAnimationFrame(this.#step);
  }

  #step = (): void => {
    const cast = this.#cast;
    const now = performance.now();
    const ending = isLast(cast.frame);
    const elapsed = this.#speed && Math.min(LONGEST_STEP_MS, now - this.#drawnAt);
    this.#drawnAt = now;
    this.#sinceFrame += elapsed;
    // Effects hurry less than the fight does, or at ×4 no number could be read.
    cast.clock += (elapsed / 1000) * (ending ? 1 : Math.sqrt(this.#speed));
    const gliding = this.#moveCamera(now);
    cast.move(Math.min(1, this.#sinceFrame / BEAT_MS), this.#shot, elapsed);
    const playing = this.#speed && !(ending && cast.clock - cast.frameAt >= ENDING_MS / 1000);
    this.#request = playing || gliding ? requestAnimationFrame(this.#step) : 0;
    for (const gauge of this.#gauges) gauge?.draw(cast, elapsed);
    if (!this.#pen!.context.isContextLost?.()) this.#draw(this.#pen!);
  };

  /** Whether it has further to go. */
  #moveCamera(now: number): boolean {
    const { from, to, since } = this.#glide;
    const left = 1 - glided(Math.min(1, (now - since) / GLIDE_MS));
    for (const part of SHOT_PARTS) this.#shot[part] = to[part] + (from[part] - to[part]) * left;
    return left > 0;
  }

  #draw(pen: Pen): void {
    const cast = this.#cast;
    pen.begin(this.#shot, this.#glide.to.size);
    drawCircles(pen, cast);
    drawThreads(pen, cast);
    drawUnits(pen, cast);
    drawHealthBars(pen, cast);
    if (!isLast(cast.frame)) drawFeedSeals(pen, cast);
    drawMissiles(pen, cast);
    drawThrows(pen, cast);
    this.#particles.draw(pen);
  }
}
