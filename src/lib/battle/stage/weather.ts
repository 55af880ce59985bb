import { jitter } from './layers';
import type { Painter } from './painter';
import { PLACES } from './places';
import type { StageState } from './state';

const FLECKS = 12;
const MARGIN = 8;

const wrap = (share: number): number => share - Math.floor(share);

/** Petals, cinders, dust, leaves or snow. Each is a plain copy of one small sprite, placed by the clock alone. */
export function drawWeather(painter: Painter, state: StageState): void {
  const { arena, view, clock, reducedMotion, crowded } = state;
  if (!arena.place || reducedMotion || crowded) return;
  const { shape, across, down } = PLACES[arena.place].weather;
  const sprite = painter.sprites.shape(shape);
  const width = view.right - view.left - 2 * MARGIN;
  const height = view.bottom - view.top - 2 * MARGIN;
  for (let nth = 1; nth <= FLECKS; nth++) {
    const time = clock * (0.7 + 0.6 * jitter(nth));
    const x = wrap(nth * 0.618 + (across * time + 7 * Math.sin(1.6 * time + nth)) / arena.width);
    const y = wrap(nth / FLECKS + (down * time) / arena.height);
    painter.stamp(sprite, view.left + MARGIN + x * width, view.top + MARGIN + y * height);
  }
}
