import { wantsLessMotion } from '$lib/platform/motion';
import type { BoardGrid, Piece } from '../../rules';
import { DRAWINGS } from '../drawings';
import { spotAt } from './cells';
import './effects.css';
import { BURST, stretched, type Step, type TimedFrames } from './keyframes';

type Motion = TimedFrames & { element: Element };
type Playing = [Motion, Animation];

/** The animations that are under way in each scene. */
const running = new WeakMap<Element, Playing[]>();
const HURRY = 5;
const LAST_WOBBLE_MS = 160;

export interface Burst {
  colours: string[];
  count: number;
  /** In cells. */
  reach: number;
  /** As a share of a cell. */
  size: number;
}

const isProp = (element: Element): boolean => element.classList.contains('prop');

/** A walker's blink or flick is never waited for. */
const timeLeft = ([{ element, end }, { currentTime }]: Playing): number =>
  element instanceof SVGElement || currentTime === null ? 0 : end - Number(currentTime);

function stop([{ element }, animation]: Playing): void {
  animation.cancel();
  if (isProp(element)) element.remove();
}

/** One turn's animation. The scene already shows how the turn ends. */
export class Animator {
  readonly calm = wantsLessMotion();
  readonly scene: Element;
  readonly grid: BoardGrid;
  #motions: Motion[] = [];
  /** How the piece now on each cell comes on, held until it is known whether it stays. */
  #entrances = new Map<number, (piece: Element | null) => void>();

  constructor(scene: Element, grid: BoardGrid) {
    this.scene = scene;
    this.grid = grid;
  }

  step(from: number, to: number): Step {
    const { grid } = this;
    return [grid.columnOf(to) - grid.columnOf(from), grid.rowOf(to) - grid.rowOf(from)];
  }

  /** Stops what has no more than `within` milliseconds to go. */
  clear(within = Infinity): void {
    const goingOn: Playing[] = [];
    for (const playing of this.#underWay) {
      if (timeLeft(playing) > within) goingOn.push(playing);
      else stop(playing);
    }
    running.set(this.scene, goingOn);
  }

  /** Makes way for this turn: a fast player sees the last one's pieces rush to their places. */
  hurry(): void {
    this.clear(0);
    for (const [{ element }, animation] of this.#underWay)
      if (!element.matches('.points, .burst')) animation.playbackRate = HURRY;
  }

  /** Clears away what has played, and the whole turn if it is all but over. A mark stops pointing. */
  settle(): void {
    this.clear(this.#underWay.some((playing) => timeLeft(playing) > LAST_WOBBLE_MS) ? 0 : Infinity);
    for (const pointing of this.scene.querySelector('[data-mark]')?.getAnimations() ?? []) pointing.finish();
  }

  get #underWay(): Playing[] {
    return running.get(this.scene) ?? [];
  }

  /** The piece on a cell, if there is one. */
  spot(cell: number): Element | null {
    return this.scene.querySelector(`[data-spot="${cell}"]`);
  }

  move(element: Element | null | undefined, frames: Keyframe[], duration: number, start = 0): void {
    if (element) this.#motions.push({ element, frames, start, end: start + duration });
  }

  /** Something that is there only for its animation. */
  prop(cell: number, kind: string, frames: Keyframe[], duration: number, delay = 0): HTMLElement {
    const element = this.scene.appendChild(document.createElement('div'));
    element.className = `spot prop ${kind}`;
    element.style.cssText = spotAt(this.grid, cell);
    this.move(element, frames, duration, delay);
    return element;
  }

  burst(cell: number, { colours, count, reach, size }: Burst, delay: number): void {
    if (this.calm) return;
    const specks = Array.from({ length: count }, (_, i) => {
      const angle = (i / count) * 2 * Math.PI + cell;
      const [x, y] = [Math.cos, Math.sin].map((along) => along(angle) * reach * (i % 2 ? 0.75 : 1));
      return `<circle cx="${x}" cy="${y}" r="${size / 2}" fill="var(--${colours[i % colours.length]})"/>`;
    });
    this.prop(cell, 'burst', BURST, 480, delay).innerHTML =
      `<svg viewBox="-.5 -.5 1 1">${specks.join('')}</svg>`;
  }

  enter(cell: number, frames: Keyframe[], duration: number, delay: number): void {
    this.#entrances.set(cell, (piece) => this.move(piece, frames, duration, delay));
  }

  /** Shows a piece that the turn removed, until its time to go. */
  leave(cell: number, piece: Piece, frames: Keyframe[], duration: number, delay: number): void {
    const leaver = this.prop(cell, 'leaver', frames, duration, delay);
    leaver.innerHTML = `<div>${DRAWINGS[piece]}</div>`;
    this.#entrances.get(cell)?.(leaver.firstElementChild);
    this.#entrances.delete(cell);
  }

  /** Brings on the pieces that stay, and sets everything going. */
  play(): void {
    this.#entrances.forEach((entrance, cell) => entrance(this.spot(cell)));
    // Two animations of one element would both run on the main thread.
    for (const [{ element }, animation] of this.#underWay)
      if (this.#motions.some((motion) => motion.element === element)) animation.cancel();
    const total = Math.max(...this.#motions.map(({ end }) => end));
    const started = this.#motions.map((motion): Playing => {
      const frames = stretched(motion, total);
      const fades = frames.flatMap(({ opacity, offset }) =>
        opacity === undefined ? [] : [{ opacity, offset }],
      );
      const animation = motion.element.animate(this.calm ? fades : frames, total);
      if (isProp(motion.element)) animation.onfinish = () => motion.element.remove();
      return [motion, animation];
    });
    running.set(this.scene, [...this.#underWay, ...started]);
  }
}
