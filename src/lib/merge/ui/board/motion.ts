import { grouped } from '$lib/i18n/numbers';
import { BOMB, CAT, EMPTY, PLATE, RAINBOW, type GameEvent } from '../../rules';
import { beatsOf, SLIDE } from './beats';
import * as frames from './keyframes';
import { Stage, type Burst } from './stage';

const BURSTS = {
  merge: { colours: ['gold', 'on-pigment'], count: 8, reach: 0.95, size: 0.2 },
  rainbow: { colours: ['vermilion', 'gold', 'leaf', 'water'], count: 12, reach: 1.3, size: 0.22 },
  blast: { colours: ['vermilion', 'gold', 'ink'], count: 12, reach: 1.2, size: 0.36 },
  puff: { colours: ['on-pigment'], count: 6, reach: 0.55, size: 0.42 },
} satisfies Record<string, Burst>;

const RICH_POINTS = 500;

function floatPoints(stage: Stage, cell: number, points: number, at: number): void {
  const kind = points >= RICH_POINTS ? 'points rich' : 'points';
  stage.prop(cell, kind, frames.FLOAT, 800, at).textContent = `+${grouped(points)}`;
}

function walk(stage: Stage, from: number, to: number, at: number): void {
  const cat = stage.spot(to);
  if (stage.calm) return stage.move(cat, frames.FADE_IN, 240, at);
  stage.move(cat, frames.hop(from, to), 280, at);
  // Cats take turns, so that they do not move as one.
  const [name, gesture] = to % 2 ? ['.eyes', frames.BLINK] : ['.tail', frames.FLICK];
  stage.move(cat?.querySelector(name), gesture, to % 2 ? 200 : 480, at + 300 + (to % 5) * 70);
}

function show(stage: Stage, event: GameEvent, at: number): void {
  switch (event.kind) {
    case 'placed':
      stage.enter(event.cell, frames.DROP, 260, at);
      if (!event.rainbow) return;
      stage.leave(event.cell, RAINBOW, frames.VANISH, 160, at + 90);
      stage.burst(event.cell, BURSTS.rainbow, at + 60);
      return stage.enter(event.cell, frames.POP, 260, at + 130);
    case 'bombed':
      stage.leave(event.cell, event.piece, frames.SHRINK, 140, at + 60);
      stage.leave(event.cell, BOMB, frames.VANISH, 140, at + 30);
      stage.burst(event.cell, BURSTS.blast, at + 40);
      stage.move(stage.scene, frames.NUDGE, 300, at + 40);
      if (event.leaves !== EMPTY) stage.enter(event.cell, frames.POP, 260, at + 120);
      return;
    case 'merged':
      for (const cell of event.cells)
        stage.leave(cell, event.from, frames.slide(cell, event.cell), SLIDE + 20, at);
      stage.enter(event.cell, frames.POP, 300, at + SLIDE);
      stage.burst(
        event.cell,
        { ...BURSTS.merge, reach: BURSTS.merge.reach + 0.15 * (event.link - 1) },
        at + SLIDE,
      );
      return floatPoints(stage, event.cell, event.points, at + SLIDE);
    case 'buried':
      for (const cell of event.cells) {
        stage.leave(cell, CAT, frames.SHRINK, 140, at);
        stage.burst(cell, BURSTS.puff, at);
        stage.enter(cell, frames.POP, 260, at + 100);
      }
      return floatPoints(stage, event.cells[0], event.points, at + 100);
    case 'walked':
      return event.walks.forEach(({ from, to }) => walk(stage, from, to, Math.max(0, at - 90)));
    case 'plated':
      return stage.enter(PLATE, frames.DROP, 260, at);
  }
}

/** Acts out how `scene` came to be as it is. With no events, it stops whatever is still moving. */
export function animateTurn(scene: Element, events: readonly GameEvent[]): void {
  const stage = new Stage(scene);
  if (events.length === 0) return stage.clear();
  stage.hurry();
  for (const [event, at] of beatsOf(events)) show(stage, event, at);
  stage.play();
}

/** A finger is down. While anything moves, however little, the browser shows its tap a frame later. */
export const settle = (scene: Element): void => new Stage(scene).settle();

export function shake(scene: Element, cell: number): void {
  const stage = new Stage(scene);
  stage.move(stage.spot(cell), frames.SHAKE, 320);
  stage.prop(cell, 'no', frames.REFUSAL, 420);
  stage.play();
}
