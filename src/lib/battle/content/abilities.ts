// Short ways to write the rows of abilities. Each gives plain data: see `../rules/ability.ts`.
import type { Ability, Action, Element, Status, Trigger } from '../rules/engine';
import { TICKS_PER_SECOND } from '../rules/ruleset';

/** The trigger of a power: every so many seconds, signalled one second ahead. */
export const signalledEvery = (seconds: number): Trigger => ({
  on: 'tick',
  every: seconds * TICKS_PER_SECOND,
  warning: TICKS_PER_SECOND,
});

export const damage = (amount: number): Action => ({ type: 'damage', amount });

export const heal = (amount: number): Action => ({ type: 'heal', amount });

export const throwBack = (distance: number): Action => ({ type: 'throw', distance });

export const status = (status: Status, seconds: number): Action => ({
  type: 'status',
  status,
  ticks: seconds * TICKS_PER_SECOND,
});

/** What each hit also does to its victim, or only to a victim of these elements. */
export const onHit = (id: string, action: Action, only?: readonly Element[]): Ability => ({
  id,
  quiet: true,
  when: { on: 'hit', every: 1 },
  then: { at: 'target', only, does: [action] },
});
