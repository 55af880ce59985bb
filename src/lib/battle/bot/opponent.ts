import { chanceFor, type Chance } from '../../core/chance';
import type { Job } from '../../core/job';
import { arenaFor, armyCost, CHEAPEST_COST, counterOf, ELEMENT_ORDER, feederOf } from '../rules';
import type { Limit, Placement } from '../rules';
import { buyElements, fieldFor, randomArmy, randomSpot, standNear, type Field } from './armies';
import { marginOf, unitsOf, varied } from './search';

export const STRENGTHS = ['easy', 'normal', 'hard'] as const;
type Strength = (typeof STRENGTHS)[number];

export interface OpponentRequest {
  /** The player's line-up, side 0, which the opponent sees. */
  army: readonly Placement[];
  /** In the sandbox the opponent spends no more bagua than the player did. */
  limit: Limit;
  strength: Strength;
  seed: number;
}

/** How many armies it tries. Larger fights take longer, so it also stops at so many `units` fought in all. */
const EFFORT: Record<Strength, { tries: number; units: number }> = {
  easy: { tries: 2, units: 500 },
  normal: { tries: 8, units: 1500 },
  hard: { tries: 160, units: 4000 },
};

/** Deploys side 1 against the player's line-up: it tries whole armies, then improves the best unit by unit. */
export function* opponent({ army, limit, strength, seed }: OpponentRequest): Job<Placement[]> {
  const chance = chanceFor(seed, 'opponent');
  const field = fieldFor(1, arenaFor(limit), limit);
  if (limit.kind === 'sandbox') field.bagua = Math.max(CHEAPEST_COST, armyCost(army));
  let best = { units: randomArmy(chance, field), margin: -Infinity };
  const effort = EFFORT[strength];
  const tries = Math.min(effort.tries, Math.ceil(effort.units / (army.length + best.units.length)));

  for (let tried = 0; tried < tries; tried++) {
    // One unit more or less makes no odds in a large army, and then there are few tries.
    const isFresh = tried < Math.max(16, tries / 3);
    const units =
      tried === 0
        ? best.units
        : isFresh
          ? formation(chance, field, army)
          : unitsOf(varied(chance, field, best.units));
    const margin = marginOf(units, army, field.arena);
    if (margin > best.margin) best = { units, margin };
    yield (tried + 1) / tries;
  }
  return best.units;
}

/** A close body of counters to a few of the foes, with their feeders. */
function formation(chance: Chance, field: Field, foes: readonly Placement[]): Placement[] {
  const counters = chance
    .shuffled(foes)
    .slice(0, 1 + chance.below(4))
    .map((foe) => counterOf(foe.element));
  const mix = [...counters, ...counters, ...counters.map(feederOf), chance.pick(ELEMENT_ORDER)];
  const bought = buyElements(chance, field, mix);
  const centre = randomSpot(chance, field);
  const spread = Math.round(16 * Math.sqrt(bought.length));
  const army: Placement[] = [];
  for (const element of bought) army.push(standNear(chance, field, army, element, centre, spread));
  return army;
}
