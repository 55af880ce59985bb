import { STATE } from '../rules';
import type { Cast } from './cast';

/** In radii: half of the room that a drawn body takes, with its bar. */
const HALF_ROOM = { across: 1.65, down: 1.9 };
const PASSES = 5;
/** The farthest that a body is drawn from where the rules have it. */
const MOST_SHIFT = 26;
/** Bodies start exactly where they were placed, and make room over this many ticks. */
const EASING_TICKS = 20;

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
        const apart =
          Math.sqrt((dx / HALF_ROOM.across) ** 2 + (dy / HALF_ROOM.down) ** 2) / (a.radius + b.radius);
        if (apart >= 1 || !apart) continue;
        const push = 0.4 * (1 / apart - 1);
        a.wishX += dx * push;
        a.wishY += dy * push;
        b.wishX -= dx * push;
        b.wishY -= dy * push;
      }
    }

  const eased = Math.min(1, frame.tick / EASING_TICKS);
  for (const actor of actors) {
    const { index, x, y, radius, wishX, wishY } = actor;
    if (frame.state[index] === STATE.dead) continue;
    const granted = eased * Math.min(1, MOST_SHIFT / (Math.hypot(wishX, wishY) || 1));
    const toX = within(x + wishX * granted, (arena.width / 2) * spread - radius);
    const toY = within(y + wishY * granted, (arena.height / 2) * spread - radius);
    actor.shiftX += (toX - x - actor.shiftX) * haste;
    actor.shiftY += (toY - y - actor.shiftY) * haste;
  }
}

const within = (value: number, most: number): number => Math.max(-most, Math.min(most, value));
