import type { Ability, Action, Element } from '../rules/engine';
import { ABILITY_BURSTS } from './element-looks';
import type { Burst } from './particles';
import type { Shape } from './sprites';

export interface AbilityLook {
  /** What flies from its mark as it fires. */
  burst: Burst;
  /** Round a power's circle, in place of the element's motif. */
  sign?: Shape;
  /** What flies to the mark as the warning ends. Without a shape it is the element's motif. */
  thrown?: { from: 'hand' | 'sky'; shape?: Shape; size: number; spin: number };
  /** How high the unit jumps, to land as its power fires. */
  leap?: number;
}

const SNOW: Burst = {
  count: 36,
  size: 1.3,
  life: 1,
  speed: 35,
  lift: 0,
  gravity: 16,
  spin: 3,
  shape: 'snow',
};
const RISING = { count: 14, size: 0.9, life: 0.9, speed: 12, lift: 45, gravity: 0, spin: 0 };

/** By an ability's id: only where it differs from the look that it gets from what it does. */
const OWN_LOOKS: Record<string, Partial<AbilityLook>> = {
  renewal: { burst: ABILITY_BURSTS.wood },
  skyfire: { thrown: { from: 'sky', size: 3, spin: 0 } },
  quake: { leap: 34 },
  axe: { thrown: { from: 'hand', shape: 'axe', size: 1.6, spin: -16 } },
  frost: { sign: 'snow', burst: SNOW },
};

/** By the first thing that an ability does. All else bursts with its unit's element. */
const ACTION_BURSTS: Partial<Record<Action['type'], Burst>> = {
  heal: { ...RISING, shape: 'bead', size: 1.6 },
  shield: { ...RISING, shape: 'shield' },
  strengthen: { ...RISING, shape: 'favoured' },
};

/** Every ability has a look, so a new one needs no row here. */
export function abilityLookOf({ id, then }: Ability, element: Element): AbilityLook {
  return {
    burst: ACTION_BURSTS[then.does[0]?.type] ?? ABILITY_BURSTS[element],
    thrown: then.at === 'self' ? undefined : { from: 'hand', size: 1.5, spin: 0 },
    ...OWN_LOOKS[id],
  };
}
