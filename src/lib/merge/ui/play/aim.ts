import { on } from 'svelte/events';
import { SIDE } from '../../rules';

/** A click this soon after the last lift belongs to a lift. A busy page may get several lifts, then their clicks. */
const ECHO_MS = 400;
/** A finger aims only after this long, so that a quick tap does not wait for a ghost that it then takes away. */
const TAP_MS = 130;
/** Svelte first walks the tree for a listener that does not capture. */
const AT_ONCE = { capture: true };

export interface Fingers {
  onpress(cell?: number): void;
  onaim(cell?: number): void;
  ontap(cell: number): void;
}

/**
 * Reads pointers on the field: pressing or hovering aims, lifting taps, and sliding off cancels.
 * A click that no pointer made (a key, a screen reader, a script) taps too.
 */
export function aimAndTap(field: HTMLElement, { onpress, onaim, ontap }: Fingers): () => void {
  const pressing = new Set<number>();
  let lift: Event | undefined;
  /** Measured while aiming, as measuring at the lift would make the browser restyle the page first. */
  let box: DOMRect;
  let tapEnds = 0;
  let aiming: ReturnType<typeof setTimeout>;

  function cellUnder({ clientX, clientY }: PointerEvent): number | undefined {
    const [column, row] = [clientX - box.left, clientY - box.top].map((offset) =>
      Math.floor((offset / box.width) * SIDE),
    );
    return Math.min(column, row) >= 0 && Math.max(column, row) < SIDE ? row * SIDE + column : undefined;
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
    if (event.button !== 0) return;
    if (event.pointerType === 'touch') tapEnds = event.timeStamp + TAP_MS;
    pressing.add(event.pointerId);
    follow(event);
    onpress(cellUnder(event));
  }

  function release(event: PointerEvent): void {
    const cell = pressing.delete(event.pointerId) ? cellUnder(event) : undefined;
    if (cell === undefined) return;
    lift = event;
    ontap(cell);
  }

  function click(event: MouseEvent): void {
    const echo = lift?.isTrusted === event.isTrusted && event.timeStamp - lift.timeStamp < ECHO_MS;
    const { cell } = (event.target as HTMLElement).dataset;
    if (cell && !echo) ontap(Number(cell));
  }

  const stops = [
    on(field, 'pointerdown', press, AT_ONCE),
    on(field, 'pointermove', follow, AT_ONCE),
    on(field, 'pointerleave', stopAiming),
    on(window, 'pointercancel', (event) => pressing.delete(event.pointerId)),
    on(window, 'pointerup', release, AT_ONCE),
    // Spares a finger the mouse events, the click and the change of focus that would follow it.
    on(field, 'touchend', (event) => event.cancelable && event.preventDefault(), AT_ONCE),
    on(field, 'keydown', () => (lift = undefined)),
    on(field, 'click', click),
    () => clearTimeout(aiming),
  ];
  return () => stops.forEach((stop) => stop());
}
