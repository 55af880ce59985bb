import { radiusOf, type Arena, type Placement } from '../rules';
import { bakerAt } from './bake';
import { BLEED, BODY, wardrobeFor } from './bodies';
import type { Look } from './look';

/** Returns what draws units standing where they were placed. */
export function standingOn(
  canvas: HTMLCanvasElement,
  look: Look,
  arenaWidth: Arena['width'],
): (units: readonly Placement[]) => void {
  const { width, height } = look;
  const scale = width / (arenaWidth + 2 * BLEED);
  const bodyOf = wardrobeFor(bakerAt(scale), look);
  const context = Object.assign(canvas, { width, height }).getContext('2d')!;
  return (units) => {
    context.clearRect(0, 0, width, height);
    for (const unit of [...units].sort((a, b) => a.y - b.y)) {
      const { image, left, top } = bodyOf(unit).ringed;
      const feet = unit.y + radiusOf(unit) * BODY.feet;
      context.drawImage(
        image,
        left + Math.round(width / 2 + unit.x * scale),
        top + Math.round(height / 2 + feet * scale),
      );
    }
  };
}
