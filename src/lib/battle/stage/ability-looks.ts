import type { Ability, Action, Element } from '../rules/engine';
import { ABILITY_BURSTS } from './element-looks';
import type { Burst } from './particles';
import type { Shape } from './shapes';

export interface AbilityLook {
  /** What flies from its mark as it fires. */
  burst: Burst;
  /** One picture that stands on the mark for a moment. */
  flash?: Shape;
  /** Round a guardian's circle, and over the head of a lesser unit as it warns. A charm's rises as it fires. */
  sign?: Shape;
  /** What flies to the mark as the warning ends, `arc` high. Without a shape it is the element's motif. */
  thrown?: { from: 'hand' | 'sky'; shape?: Shape; size: number; spin: number; arc?: number; upright?: true };
  /** How high the unit jumps, to land as its power fires. */
  leap?: number;
  /** How far the unit has stretched and leant by the end of its warning, and how much it trembles. */
  windUp?: { stretch: number; lean: number; tremble: number };
}

// prettier-ignore
const BURSTS = {
  snow:    { count: 36, size: 1.3, life: 1,   speed: 35,  lift: 0,  gravity: 16,  spin: 3, shape: 'snow' },
  shreds:  { count: 26, size: 1.6, life: 0.8, speed: 80,  lift: 70, gravity: 110, spin: 9, shape: 'shred' },
  sparks:  { count: 14, size: 1.2, life: 0.5, speed: 130, lift: 0,  gravity: 0,   spin: 6, shape: 'star' },
  rising:  { count: 14, size: 1.5, life: 0.9, speed: 12,  lift: 45, gravity: 0,   spin: 0 },
} satisfies Record<string, Burst>;

/** By an ability's id: only where it differs from the look that it gets from what it does. */
// prettier-ignore
const OWN_LOOKS: Record<string, Partial<AbilityLook>> = {
  renewal: { burst: ABILITY_BURSTS.wood },
  skyfire: { thrown: { from: 'sky', size: 3, spin: 0 } },
  quake: { leap: 34 },
  axe: { thrown: { from: 'hand', shape: 'axe', size: 1.6, spin: -16 } },
  frost: { sign: 'snow', burst: BURSTS.snow },

  remedy: {
    sign: 'gourd', thrown: { from: 'hand', shape: 'gourd', size: 1, spin: 5, arc: 34 },
    windUp: { stretch: 0.12, lean: 0.15, tremble: 0 },
  },
  blast: {
    sign: 'cracker', thrown: { from: 'hand', shape: 'cracker', size: 1.2, spin: -11, arc: 70 },
    windUp: { stretch: 0.16, lean: -0.3, tremble: 1.4 }, flash: 'bang', burst: BURSTS.shreds,
  },
  roar: { sign: 'drawn', windUp: { stretch: -0.2, lean: 0, tremble: 1.2 }, leap: 14, flash: 'roar' },
  leap: {
    sign: 'dagger', thrown: undefined, leap: 60,
    windUp: { stretch: -0.3, lean: 0.2, tremble: 0 }, flash: 'slash', burst: BURSTS.sparks,
  },
  surge: {
    sign: 'breaker', thrown: { from: 'hand', shape: 'breaker', size: 1.7, spin: 0, upright: true },
    windUp: { stretch: 0.3, lean: -0.2, tremble: 0 }, flash: 'splash',
  },

  // A charm, by its upper trigram.
  'charm-heaven': { sign: 'heaven' },
  'charm-earth': { sign: 'soil' },
  'charm-thunder': { sign: 'thunder', flash: 'bolt', burst: BURSTS.sparks },
  'charm-wind': { sign: 'wind', burst: { ...BURSTS.rising, shape: 'hastened' } },
  'charm-water': { sign: 'abyss', burst: BURSTS.snow },
  'charm-fire': { sign: 'blaze', flash: 'bang', burst: { ...BURSTS.rising, shape: 'flame' } },
  'charm-mountain': { sign: 'mountain' },
  'charm-lake': { sign: 'lake' },
};

/** By the first thing that an ability does. All else bursts with its unit's element. */
const ACTION_BURSTS: Partial<Record<Action['type'], Burst>> = {
  heal: { ...BURSTS.rising, shape: 'cure' },
  shield: { ...BURSTS.rising, shape: 'shield' },
  strengthen: { ...BURSTS.rising, shape: 'favoured' },
};

/** Every ability has a look, so a new one needs no row here. */
export function abilityLookOf({ id, then }: Ability, element: Element): AbilityLook {
  return {
    burst: ACTION_BURSTS[then.does[0]?.type] ?? ABILITY_BURSTS[element],
    thrown: then.at === 'self' ? undefined : { from: 'hand', size: 1.5, spin: 0 },
    ...OWN_LOOKS[id],
  };
}
