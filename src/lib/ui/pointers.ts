// Fingers and mice on a board or an arena. Only a deliberate tap or drag is a move: a pinch or a pan is the browser's.
import { on } from 'svelte/events';
import { boxAround, raiseShield, type Box } from './tap-shield.svelte';

export interface PointerHandlers {
  onpress(event: PointerEvent): void;
  /** A pressed pointer slides, or a mouse hovers. */
  onmove(event: PointerEvent): void;
  /** Ends a press. It may return the place that a second tap is to keep off, such as a cell's box. */
  onlift(event: PointerEvent): Box | void;
  /** Ends a press that turned out to be a gesture. */
  oncancel(): void;
}

interface Pointer {
  x: number;
  y: number;
  /** Where it was when another finger last came down. */
  startX: number;
  startY: number;
  /** Whether it came down on the surface, and may still be a move. */
  pressing: boolean;
}

/** Two thumbs may overlap as they tap. Once either slides this far, they are pinching or panning. */
const GESTURE_PX = 6;
/** Units stand close together, so only this near is the same place. */
const SAME_SPOT_PX = 8;
/** Svelte first walks the tree for a listener that does not capture. */
const AT_ONCE = { capture: true };

/** Whether one finger has somewhere to take the page: it is zoomed in, or too small for the screen. */
function canPan(): boolean {
  const { scrollHeight, scrollWidth } = document.documentElement;
  return (
    (visualViewport?.scale ?? 1) > 1.01 || scrollHeight > innerHeight + 1 || scrollWidth > innerWidth + 1
  );
}

/** Chromium takes a quick drag for a fling, and spends the next tap on stopping it, even where nothing scrolls. */
export function keepDrags(surface: HTMLElement): () => void {
  const keep = (event: TouchEvent): void => {
    if (event.touches.length === 1 && event.cancelable && !canPan()) event.preventDefault();
  };
  return on(surface, 'touchmove', keep, { passive: false });
}

/** Reads the pointers on `surface` until the returned function is called. */
export function trackPointers(surface: HTMLElement, handlers: PointerHandlers): () => void {
  /** All that are down, on the surface or off it. */
  const down = new Map<number, Pointer>();

  function cancel(pointers: Iterable<Pointer>): void {
    const presses = [...pointers].filter(({ pressing }) => pressing);
    for (const press of presses) press.pressing = false;
    if (presses.length > 0) handlers.oncancel();
  }

  function press(event: PointerEvent): void {
    // A first finger means that no other is down, even if the browser's own menu took its lift.
    if (event.isPrimary) {
      cancel(down.values());
      down.clear();
    }
    if (event.button !== 0) return;
    for (const other of down.values()) [other.startX, other.startY] = [other.x, other.y];
    const { clientX: x, clientY: y } = event;
    const pressing = surface.contains(event.target as Node);
    down.set(event.pointerId, { x, y, startX: x, startY: y, pressing });
    if (pressing) handlers.onpress(event);
  }

  function follow(event: PointerEvent): Pointer | undefined {
    const pointer = down.get(event.pointerId);
    if (!pointer) return undefined;
    [pointer.x, pointer.y] = [event.clientX, event.clientY];
    const slid = Math.hypot(pointer.x - pointer.startX, pointer.y - pointer.startY);
    if (down.size > 1 && slid >= GESTURE_PX) cancel(down.values());
    return pointer;
  }

  function move(event: PointerEvent): void {
    const pointer = follow(event);
    if (pointer ? pointer.pressing : surface.contains(event.target as Node)) handlers.onmove(event);
  }

  function lift(event: PointerEvent): void {
    const pointer = follow(event);
    down.delete(event.pointerId);
    if (pointer?.pressing) raiseShield(handlers.onlift(event) ?? boxAround(event, SAME_SPOT_PX), event);
  }

  function lose({ pointerId }: PointerEvent): void {
    cancel(down.values());
    down.delete(pointerId);
  }

  surface.toggleAttribute('data-surface', true);
  const stops = [
    on(window, 'pointerdown', press, AT_ONCE),
    on(window, 'pointermove', move, AT_ONCE),
    on(window, 'pointerup', lift, AT_ONCE),
    on(window, 'pointercancel', lose, AT_ONCE),
    keepDrags(surface),
  ];
  return () => stops.forEach((stop) => stop());
}
