import { afterPaint } from '$lib/platform/after-paint';
import { wantsLessMotion } from '$lib/platform/motion';
import type { Piece } from '../../rules';
import { DRAWINGS } from '../drawings';
import { spotAt } from './spot';
import { fly } from './keyframes';
import './stage.css';

/** The animations of pieces that each scene's last turn started. */
const running = new WeakMap<Element, Animation[]>();
const HURRY = 5;

export interface Burst {
  colours: string[];
  count: number;
  /** In cells. */
  reach: number;
  /** As a share of a cell. */
  size: number;
}

/** The props of one turn's animation. The scene already shows how the turn ends. */
export class Stage {
  readonly calm = wantsLessMotion();
  readonly scene: Element;
  #animations: Animation[] = [];
  /** How the piece now on each cell comes on, held until it is known whether it stays. */
  #entrances = new Map<number, (piece: Element) => void>();

  #later: (() => void)[] = [];

  constructor(scene: Element) {
    this.scene = scene;
  }

  /** Makes way for this turn: a fast player sees the last one rush to its end. */
  hurry(atOnce: boolean): void {
    for (const animation of running.get(this.scene) ?? []) {
      if (atOnce) animation.finish();
      else if (animation.playState === 'running') animation.playbackRate = HURRY;
    }
    running.set(this.scene, this.#animations);
  }

  spot(cell: number): Element {
    return this.scene.querySelector(`[data-spot="${cell}"]`)!;
  }

  #animate(element: Element, frames: Keyframe[], duration: number, delay: number): Animation {
    const fades = frames.flatMap(({ opacity, offset }) =>
      opacity === undefined ? [] : [{ opacity, offset }],
    );
    return element.animate(this.calm ? fades : frames, { duration, delay, fill: 'backwards' });
  }

  move(element: Element, frames: Keyframe[], duration: number, delay = 0): void {
    this.#animations.push(this.#animate(element, frames, duration, delay));
  }

  /** Something that is there only for its animation. */
  prop(cell: number, kind: string, frames: Keyframe[], duration: number, delay = 0): HTMLElement {
    const element = this.scene.appendChild(document.createElement('div'));
    element.className = `spot ${kind}`;
    element.style.cssText = spotAt(cell);
    const animation = this.#animate(element, frames, duration, delay);
    animation.onfinish = animation.oncancel = () => element.remove();
    if (kind === 'leaver') this.#animations.push(animation);
    return element;
  }

  /** Sets up something that the turn's first frame does not show. */
  later(work: () => void): void {
    this.#later.push(work);
  }

  burst(cell: number, burst: Burst, delay: number): void {
    if (!this.calm) this.later(() => this.#scatter(cell, burst, delay));
  }

  #scatter(cell: number, { colours, count, reach, size }: Burst, delay: number): void {
    for (let i = 0; i < count; i++) {
      const frames = fly((i / count) * 2 * Math.PI + cell, i % 2 ? reach * 0.75 : reach);
      const speck = this.prop(cell, 'speck', frames, 480, delay);
      speck.style.color = `var(--${colours[i % colours.length]})`;
      speck.style.setProperty('--speck', `${size * 100}%`);
    }
  }

  enter(cell: number, frames: Keyframe[], duration: number, delay: number): void {
    this.#entrances.set(cell, (piece) => this.move(piece, frames, duration, delay));
  }

  /** Shows a piece that the turn removed, until its time to go. */
  leave(cell: number, piece: Piece, frames: Keyframe[], duration: number, delay: number): void {
    const leaver = this.prop(cell, 'leaver', frames, duration, delay);
    leaver.innerHTML = `<div>${DRAWINGS[piece]}</div>`;
    this.#entrances.get(cell)?.(leaver.firstElementChild!);
    this.#entrances.delete(cell);
  }

  /** Brings on the pieces that stay. */
  finish(): void {
    this.#entrances.forEach((entrance, cell) => entrance(this.spot(cell)));
    if (this.#later.length > 0) afterPaint(() => this.#later.forEach((work) => work()));
  }
}
