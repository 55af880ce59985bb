import { contextOf, PAINT, type Canvas, type Context } from './canvas';
import type { StageState } from './state';

/** The canvas is one row of this many pixels, which the page stretches. */
const STEPS = 200;
/** How long fresh damage takes to drain away. */
const DRAIN_MS = 450;

/** A side's health bar. The page colours it, and this covers what is lost: an animated bar would wake the page. */
export class SideBar {
  readonly #context: Context;
  #trail = STEPS;
  #drawn = { left: -1, trail: -1 };
  #well = '';

  constructor(
    canvas: Canvas,
    readonly side: number,
  ) {
    this.#context = contextOf(canvas, STEPS, 1, true);
  }

  /** Has it drawn afresh. `well` is the colour of the empty bar. */
  refresh(well = this.#well): void {
    this.#well = well;
    this.#drawn.left = -1;
  }

  /** `elapsed` is in milliseconds since the last time. */
  draw(state: StageState, elapsed: number): void {
    const context = this.#context;
    const drawn = this.#drawn;
    const left = Math.ceil(STEPS * state.healthOf(this.side));
    const kept = state.frame.jumped ? 0 : Math.exp((-3 * elapsed) / DRAIN_MS);
    this.#trail = left + (this.#trail - left) * kept;
    const trail = Math.round(this.#trail);
    if (left === drawn.left && trail === drawn.trail) return;
    drawn.left = left;
    drawn.trail = trail;
    context.clearRect(0, 0, left, 1);
    context.fillStyle = PAINT.gold;
    context.fillRect(left, 0, STEPS, 1);
    context.fillStyle = this.#well;
    context.fillRect(trail, 0, STEPS, 1);
  }
}
