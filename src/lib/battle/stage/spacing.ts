import { obstaclesOf, STATE, type Point } from '../rules/engine';
import type { ShownUnit, StageState } from './state';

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
 * unit's shift the share `haste` of the way to where its face shows.
 */
export function spaceUnits({ units, frame, arena, spread }: StageState, haste: number): void {
  const obstacles = obstaclesOf(arena);
  for (const unit of units) unit.wishX = unit.wishY = 0;
  for (let pass = 0; pass < PASSES; pass++)
    for (let i = 0; i < units.length; i++) {
      if (frame.state[i] === STATE.dead) continue;
      const a = units[i];
      for (let j = 0; j < i; j++) {
        if (frame.state[j] === STATE.dead) continue;
        const b = units[j];
        const dx = a.x + a.wishX - b.x - b.wishX;
        const dy = a.y + a.wishY - b.y - b.wishY;
        const room = (a.radius + b.radius) * (a.side === b.side ? 1 : FRONT);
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
      for (const rock of obstacles) stepOff(a, rock, spread);
      a.wishX = within(a.x + a.wishX, (arena.width / 2) * spread - a.radius) - a.x;
      a.wishY = within(a.y + a.wishY, (arena.height / 2) * spread - a.radius) - a.y;
    }

  const eased = Math.min(1, frame.tick / EASING_TICKS);
  for (const unit of units) {
    if (frame.state[unit.index] === STATE.dead) continue;
    unit.shiftX += (unit.wishX * eased - unit.shiftX) * haste;
    unit.shiftY += (unit.wishY * eased - unit.shiftY) * haste;
  }
}

/** Rocks and cliffs are part of the floor, so a body that gave way onto one would seem to stand on it. */
function stepOff(unit: ShownUnit, rock: Point & { radius: number }, spread: number): void {
  const dx = unit.x + unit.wishX - rock.x * spread;
  const dy = unit.y + unit.wishY + unit.radius * FOOTING.down - rock.y * spread;
  const push = (rock.radius * spread + unit.radius * FOOTING.gap) / (Math.hypot(dx, dy) || 1) - 1;
  if (push <= 0) return;
  unit.wishX += dx * push;
  unit.wishY += dy * push;
}

/** A crowd is too many to part pair by pair. Its band across the floor is drawn deeper, within the view. */
export function spaceCrowd({ units, frame, view: { top, bottom } }: StageState, haste: number): void {
  let first = bottom;
  let last = top;
  for (const { index, y } of units) {
    if (frame.state[index] === STATE.dead) continue;
    first = Math.min(first, y);
    last = Math.max(last, y);
  }
  const middle = (first + last) / 2;
  const room = Math.min(middle - top, bottom - middle) - CROWD.margin;
  const depth = Math.max(1, Math.min(CROWD.mostDepth, room / (last - middle || 1)));
  const extra = (depth - 1) * Math.min(1, frame.tick / CROWD.easingTicks);
  for (const unit of units)
    if (frame.state[unit.index] !== STATE.dead)
      unit.shiftY += ((unit.y - middle) * extra - unit.shiftY) * haste;
}

const within = (value: number, most: number): number => Math.max(-most, Math.min(most, value));
