import { on } from 'svelte/events';
import { SIDE } from '../../rules';

/** A click this soon after the last lift belongs to a lift. A busy page may get several lifts, then their clicks. */
const ECHO_MS = 400;

/**
 * Reads pointers on the field: pressing or hovering aims, lifting taps, and sliding off cancels.
 * A click that no pointer made (a key, a screen reader, a script) taps too.
 */
export function aimAndTap(
  field: HTMLElement,
  aim: (cell?: number) => void,
  tap: (cell: number) => void,
): () => void {
  const pressing = new Set<number>();
  let lift: Event | undefined;

  function cellUnder({ clientX, clientY }: PointerEvent): number | undefined {
    const { left, top, width } = field.getBoundingClientRect();
    const [column, row] = [clientX - left, clientY - top].map((offset) =>
      Math.floor((offset / width) * SIDE),
    );
    return Math.min(column, row) >= 0 && Math.max(column, row) < SIDE ? row * SIDE + column : undefined;
  }

  const stops = [
    on(field, 'pointerdown', (event) => {
      if (event.button !== 0) return;
      // Spares a finger the mouse events and the change of focus that would follow it.
      if (event.pointerType === 'touch') event.preventDefault();
      pressing.add(event.pointerId);
      aim(cellUnder(event));
    }),
    on(field, 'pointermove', (event) => aim(cellUnder(event))),
    on(field, 'pointerleave', () => aim()),
    on(window, 'pointercancel', (event) => pressing.delete(event.pointerId)),
    on(window, 'pointerup', (event) => {
      const cell = cellUnder(event);
      if (!pressing.delete(event.pointerId) || cell === undefined) return;
      lift = event;
      tap(cell);
    }),
    on(field, 'keydown', () => (lift = undefined)),
    on(field, 'click', (event) => {
      const echo = lift?.isTrusted === event.isTrusted && event.timeStamp - lift.timeStamp < ECHO_MS;
      const { cell } = (event.target as HTMLElement).dataset;
      if (cell && !echo) tap(Number(cell));
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
