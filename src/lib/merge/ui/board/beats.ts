import type { GameEvent } from '../../rules';

/** In milliseconds. */
export const SLIDE = 130;

/** How long each event lasts before the next begins. */
const HOLD: Partial<Record<GameEvent['kind'], number>> = {
  placed: 90,
  bombed: 160,
  merged: 290,
  buried: 300,
  grew: 260,
  caught: 200,
  opened: 160,
  ferried: 120,
};
const WILD_HOLD = 260;

/** When each event of a turn begins, so that picture and sound keep the same time. */
export function beatsOf(events: readonly GameEvent[]): [event: GameEvent, at: number][] {
  let next = 0;
  return events.map((event) => {
    const at = next;
    next += event.kind === 'placed' && event.rainbow ? WILD_HOLD : (HOLD[event.kind] ?? 0);
    return [event, at];
  });
}
