import { trackPointers } from '$lib/ui/pointers';
import type { Box } from '$lib/ui/tap-shield.svelte';
import { on } from 'svelte/events';
import type { BoardGrid } from '../../rules';
import { cellAt } from '../board/cells';

/** A click this soon after the last lift belongs to a lift. A busy page may get several lifts, then their clicks. */
const ECHO_MS = 400;
/** A finger aims only after this long, so that a quick tap does not wait for a ghost that it then takes away. */
const TAP_MS = 130;

export interface CellHandlers {
  onpress(): void;
  onaim(cell?: number): void;
  ontap(cell: number): void;
}

/**
 * Reads pointers on the field: pressing or hovering aims, lifting taps, and sliding off cancels.
 * A click that no pointer made (a key, a screen reader, a script) taps too.
 */
export function aimAndTap(
  field: HTMLElement,
  grid: BoardGrid,
  { onpress, onaim, ontap }: CellHandlers,
): () => void {
  /** The end of the last press, be it a tap or a gesture. */
  let lift: Event | undefined;
  /** Measured while aiming, as measuring at the lift would make the browser restyle the page first. */
  let box: DOMRect;
  let tapEnds = 0;
  let aiming: ReturnType<typeof setTimeout>;

  const cellUnder = ({ clientX, clientY }: PointerEvent): number | undefined =>
    cellAt(
      grid,
      Math.floor(((clientX - box.left) / box.width) * grid.columns),
      Math.floor(((clientY - box.top) / box.height) * grid.rows),
    );

  function boxOf(cell: number): Box {
    const [width, height] = [box.width / grid.columns, box.height / grid.rows];
    return {
      left: box.left + grid.columnOf(cell) * width,
      top: box.top + grid.rowOf(cell) * height,
      width,
      height,
    };
  }

  function follow(event: PointerEvent): void {
    box = field.getBoundingClientRect();
    clearTimeout(aiming);
    aiming = setTimeout(onaim, tapEnds - event.timeStamp, cellUnder(event));
  }

  function stopAiming(): void {
    clearTimeout(aiming);
    onaim();
  }

  function press(event: PointerEvent): void {
    if (event.pointerType === 'touch') tapEnds = event.timeStamp + TAP_MS;
    follow(event);
    onpress();
  }

  function release(event: PointerEvent): Box | undefined {
    const cell = cellUnder(event);
    if (cell === undefined) return undefined;
    ontap(cell);
    return boxOf(cell);
  }

  function click(event: MouseEvent): void {
    const echo = lift?.isTrusted === event.isTrusted && event.timeStamp - lift.timeStamp < ECHO_MS;
    const { cell } = (event.target as HTMLElement).dataset;
    if (cell && !echo) ontap(Number(cell));
  }

  const stops = [
    trackPointers(field, { onpress: press, onmove: follow, onlift: release, oncancel: stopAiming }),
    on(field, 'pointerleave', stopAiming),
    on(field, 'pointerup', (event) => (lift = event)),
    // Spares a finger the mouse events, the click and the change of focus that would follow it.
    on(field, 'touchend', (event) => event.cancelable && event.preventDefault()),
    on(field, 'keydown', () => (lift = undefined)),
    on(field, 'click', click),
    () => clearTimeout(aiming),
  ];
  return () => stops.forEach((stop) => stop());
}
