import { STATE, type Point } from '../rules';
import type { Actor, Cast } from './cast';

/** In radii: half of the room that a drawn body takes, with its bar. */
const HALF_ROOM = { across: 1.65, down: 2 };
/** Foes keep this much farther apart, which opens a front for the missiles to cross. */
const FRONT = 1.35;
const PASSES = 7;
/** The farthest that a body is drawn from where the rules have it. */
const MOST_SHIFT = 44;
/** Bodies start exactly where they were placed, and make room over this many ticks. */
const EASING_TICKS = 20;
/** In a body's radii: the gap that it keeps from a rock, measured from a point this far below its centre. */
const FOOTING = { gap: 1.4, down: 0.4 };
const CROWD = { mostDepth: 2.4, margin: 60, easingTicks: 120 };

/**
 * Bodies are drawn larger than the rules' circles, so in a scrum they would hide each other. This moves each
 * actor's shift the share `haste` of the way to where its face shows.
 */
export function makeElbowRoom({ actors, frame, arena, spread }: Cast, haste: number): void {
  for (const actor of actors) actor.wishX = actor.wishY = 0;
  for (let pass = 0; pass < PASSES; pass++)
    for (let i = 0; i < actors.length; i++) {
      if (frame.state[i] === STATE.dead) continue;
      const a = actors[i];
      for (let j = 0; j < i; j++) {
        if (frame.state[j] === STATE.dead) continue;
        const b = actors[j];
        const dx = a.x + a.wishX - b.x - b.wishX;
        const dy = a.y + a.wishY - b.y - b.wishY;
        const room = (a.radius + b.radius) * (a.unit.side === b.unit.side ? 1 : FRONT);
        const apart = Math.sqrt((dx / HALF_ROOM.across) ** 2 + (dy / HALF_ROOM.down) ** 2) / room;
        if (apart >= 1 || !apart) continue;
        const push = 0.4 * (1 / apart - 1);
        a.wishX += dx * push;
        a.wishY += dy * push;
        b.wishX -= dx * push;
        b.wishY -= dy * push;
      }
      // Those at the rim or far from their place cannot give way, so the others give more.
      const granted = Math.min(1, MOST_SHIFT / (Math.hypot(a.wishX, a.wishY) || 1));
      a.wishX *= granted;
      a.wishY *= granted;
      if (arena.terrain?.rocks) for (const rock of arena.terrain.rocks) stepOff(a, rock, spread);
      a.wishX = within(a.x + a.wishX, (arena.width / 2) * spread - a.radius) - a.x;
      a.wishY = within(a.y + a.wishY, (arena.height / 2) * spread - a.radius) - a.y;
    }

  const eased = Math.min(1, frame.tick / EASING_TICKS);
  for (const actor of actors) {
    if (frame.state[actor.index] === STATE.dead) continue;
    actor.shiftX += (actor.wishX * eased - actor.shiftX) * haste;
    actor.shiftY += (actor.wishY * eased - actor.shiftY) * haste;
  }
}

/** Rocks are part of the floor, so a body that gave way onto one would seem to stand on it. */
function stepOff(actor: Actor, rock: Point & { radius: number }, spread: number): void {
  const dx = actor.x + actor.wishX - rock.x * spread;
  const dy = actor.y + actor.wishY + actor.radius * FOOTING.down - rock.y * spread;
  const push = (rock.radius * spread + actor.radius * FOOTING.gap) / (Math.hypot(dx, dy) || 1) - 1;
  if (push <= 0) return;
  actor.wishX += dx * push;
  actor.wishY += dy * push;
}

/** A crowd is too many to part pair by pair. Its band across the floor is drawn deeper, within the view. */
export function deepenCrowd({ actors, frame, view: { top, bottom } }: Cast, haste: number): void {
  let first = bottom;
  let last = top;
  for (const { index, y } of actors) {
    if (frame.state[index] === STATE.dead) continue;
    first = Math.min(first, y);
    last = Math.max(last, y);
  }
  const middle = (first + last) / 2;
  const room = Math.min(middle - top, bottom - middle) - CROWD.margin;
  const depth = Math.max(1, Math.min(CROWD.mostDepth, room / (last - middle || 1)));
  const extra = (depth - 1) * Math.min(1, frame.tick / CROWD.easingTicks);
  for (const actor of actors)
    if (frame.state[actor.index] !== STATE.dead)
      actor.shiftY += ((actor.y - middle) * extra - actor.shiftY) * haste;
}

const within = (value: number, most: number): number => Math.max(-most, Math.min(most, value));
