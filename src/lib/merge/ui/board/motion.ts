import { landsText } from '$lib/i18n/lands';
import { grouped } from '$lib/i18n/numbers';
import { buriedOn, type PlayedMove } from '../../controller/moves';
import { EMPTY, rulesetOf, stopOf, type GameEvent, type BoardGrid } from '../../rules';
import { Animator, type Burst } from './animator';
import { beatsOf, GRAND, grandeurOf, pieceRaised, SLIDE } from './beats';
import * as frames from './keyframes';

const BURSTS = {
  merge: { colours: ['gold', 'on-pigment'], count: 8, reach: 0.95, size: 0.2 },
  wild: { colours: ['vermilion', 'gold', 'leaf', 'water'], count: 12, reach: 1.3, size: 0.22 },
  blast: { colours: ['vermilion', 'gold', 'ink'], count: 12, reach: 1.2, size: 0.36 },
  coins: { colours: ['gold', 'gold-shade'], count: 12, reach: 1.3, size: 0.3 },
  puff: { colours: ['on-pigment'], count: 6, reach: 0.55, size: 0.42 },
} satisfies Record<string, Burst>;

const RICH_POINTS = 500;

function floatPoints(animator: Animator, cell: number, points: number, at: number): void {
  const kind = points >= RICH_POINTS ? 'points rich' : 'points';
  animator.prop(cell, kind, frames.FLOAT, 800, at).textContent = `+${grouped(points)}`;
}

function walk(animator: Animator, from: number, to: number, at: number): void {
  const walker = animator.spot(to);
  if (animator.calm) return animator.move(walker, frames.FADE_IN, 240, at);
  animator.move(walker, frames.hop(animator.step(from, to)), 280, at);
  // Walkers take turns, so that they do not move as one. A drawing need have neither part.
  const [name, gesture] = to % 2 ? ['.eyes', frames.BLINK] : ['.tail', frames.FLICK];
  animator.move(walker?.querySelector(name), gesture, to % 2 ? 200 : 480, at + 300 + (to % 5) * 70);
}

/** The grander the piece, the wider its burst. Then a ring spreads from it, and at last the whole village jumps. */
function celebrate(animator: Animator, cell: number, grandeur: number, at: number): void {
  const { count, reach } = BURSTS.merge;
  const { grid } = animator;
  animator.burst(cell, { ...BURSTS.merge, count: count + 4 * grandeur, reach: reach + 0.3 * grandeur }, at);
  if (grandeur < GRAND || animator.calm) return;
  animator.prop(cell, 'ring', frames.ring(grandeur * 1.8), 520, at);
  if (grandeur === GRAND) return;
  for (const other of grid.field) {
    const distance = Math.hypot(...animator.step(cell, other));
    if (distance > 0)
      animator.move(animator.spot(other)?.firstElementChild, frames.hop([0, 0]), 300, at + distance * 70);
  }
}

function show(animator: Animator, move: PlayedMove, event: GameEvent, at: number): void {
  const rules = rulesetOf(move.before);
  const raised = pieceRaised(rules, event);
  if (raised) celebrate(animator, raised.cell, grandeurOf(rules, raised.piece), at + SLIDE);
  switch (event.kind) {
    case 'placed':
      animator.enter(event.cell, frames.DROP, 260, at);
      if (!event.rainbow) return;
      animator.leave(event.cell, move.before.hand, frames.VANISH, 160, at + 90);
      animator.burst(event.cell, BURSTS.wild, at + 60);
      return animator.enter(event.cell, frames.POP, 260, at + 130);
    case 'bombed':
      animator.leave(event.cell, event.piece, frames.SHRINK, 140, at + 60);
      animator.leave(event.cell, move.before.hand, frames.VANISH, 140, at + 30);
      animator.burst(event.cell, BURSTS.blast, at + 40);
      animator.move(animator.scene, frames.NUDGE, 300, at + 40);
      if (event.leaves !== EMPTY) animator.enter(event.cell, frames.POP, 260, at + 120);
      return;
    case 'merged':
      for (const cell of event.cells)
        animator.leave(cell, event.from, frames.slide(animator.step(cell, event.cell)), SLIDE + 20, at);
      animator.enter(event.cell, frames.POP, 300, at + SLIDE);
      return floatPoints(animator, event.cell, event.points, at + SLIDE);
    case 'buried':
      for (const cell of event.cells) {
        animator.leave(cell, buriedOn(move, cell).walker, frames.SHRINK, 140, at);
        animator.burst(cell, BURSTS.puff, at);
        animator.enter(cell, frames.POP, 260, at + 100);
      }
      return floatPoints(animator, event.cells[0], event.points, at + 100);
    case 'walked':
      return event.walks.forEach(({ from, to }) => walk(animator, from, to, Math.max(0, at - 90)));
    case 'grew':
      animator.leave(event.cell, event.from, frames.VANISH, 140, at);
      animator.enter(event.cell, frames.POP, 300, at + 60);
      return floatPoints(animator, event.cell, event.points, at + 60);
    case 'leapt':
      return event.leaps.forEach(({ from, to }) => walk(animator, from, to, Math.max(0, at - 90)));
    case 'caught':
      animator.leave(event.cell, event.piece, frames.SHRINK, 140, at);
      animator.burst(event.cell, BURSTS.puff, at);
      return animator.leave(event.cell, event.gift, frames.FLOAT, 800, at + 80);
    case 'opened':
      animator.leave(event.cell, event.piece, frames.VANISH, 200, at);
      animator.burst(event.cell, BURSTS.coins, at);
      return floatPoints(animator, event.cell, event.points, at);
    case 'ferried': {
      if (!event.aboard) return animator.enter(event.cell, frames.DROP, 260, at);
      const { water } = stopOf(rules, move.before.turns);
      return animator.leave(event.cell, event.piece, frames.slide(animator.step(event.cell, water)), 200, at);
    }
    case 'filled':
      animator.prop(animator.grid.columns * 2 - 2, 'points rich', frames.FLOAT, 1200, at).textContent =
        landsText().moreSteps(event.steps);
      return animator.burst(animator.grid.columns - 1, BURSTS.coins, at);
    case 'plated':
      return animator.enter(animator.grid.plate, frames.DROP, 260, at);
  }
}

/** Acts out how `scene` came to be as it is. With no move, it stops whatever is still moving. */
export function animateTurn(scene: Element, grid: BoardGrid, move?: PlayedMove): void {
  const animator = new Animator(scene, grid);
  if (!move) return animator.clear();
  animator.hurry();
  for (const [event, at] of beatsOf(move.events)) show(animator, move, event, at);
  animator.play();
}

/** A finger is down. While anything moves, however little, the browser shows its tap a frame later. */
export const settle = (scene: Element, grid: BoardGrid): void => new Animator(scene, grid).settle();

export function shake(scene: Element, grid: BoardGrid, cell: number): void {
  const animator = new Animator(scene, grid);
  animator.move(animator.spot(cell), frames.SHAKE, 320);
  animator.prop(cell, 'no', frames.REFUSAL, 420);
  animator.play();
}
