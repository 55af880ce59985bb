// Fingers and mice in the camp. A press shows what a step would do, and only the lift takes it.
import { trackPointers } from '$lib/ui/pointers';
import { rulesOf, type Run } from '../../rules';
import type { Aim } from './aim.svelte';

const cellsOnScreen = (): HTMLElement => document.querySelector('[data-testid="camp"]')!;

function cellUnder(run: Run, { clientX, clientY }: PointerEvent): number | undefined {
  const { columns, rows } = rulesOf(run).camp;
  const { left, top, width, height } = cellsOnScreen().getBoundingClientRect();
  const column = Math.floor(((clientX - left) / width) * columns);
  const row = Math.floor(((clientY - top) / height) * rows);
  return column >= 0 && column < columns && row >= 0 && row < rows ? row * columns + column : undefined;
}

/** Tap a cell, slide to another, or drag a unit. */
export function trackCamp(surface: HTMLElement, aim: Aim, run: () => Run): () => void {
  /** The unit under the press, and whether it had been picked up already. */
  let pressed: { cell: number; wasPicked: boolean } | undefined;

  function cancel(): void {
    if (pressed) aim.picked = undefined;
    aim.cell = pressed = undefined;
  }

  return trackPointers(surface, {
    onpress(event) {
      const cell = (aim.cell = cellUnder(run(), event));
      pressed = cell !== undefined && run().camp[cell] ? { cell, wasPicked: aim.picked === cell } : undefined;
      if (pressed) aim.picked = cell;
    },
    onmove: (event) => void (aim.cell = cellUnder(run(), event)),
    onlift(event) {
      const cell = cellUnder(run(), event);
      if (cell === undefined || (cell === pressed?.cell && pressed.wasPicked)) cancel();
      else if (cell !== pressed?.cell) aim.drop(cell);
      aim.cell = pressed = undefined;
      if (cell !== undefined) return surface.querySelector(`[data-cell="${cell}"]`)!.getBoundingClientRect();
    },
    oncancel: cancel,
  });
}

/** Drag the hand on to a cell. */
export function trackHand(hand: HTMLElement, aim: Aim, run: () => Run): () => void {
  return trackPointers(hand, {
    onpress: () => void (aim.picked = undefined),
    onmove: (event) => void (aim.cell = cellUnder(run(), event)),
    onlift(event) {
      const cell = cellUnder(run(), event);
      aim.cell = undefined;
      if (cell !== undefined) aim.drop(cell);
    },
    oncancel: () => void (aim.cell = undefined),
  });
}
