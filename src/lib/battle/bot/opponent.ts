import { chanceFor, type Chance } from '../../core/chance';
import type { Job } from '../../core/job';
import { FIRST_RULESET } from '../content';
import { arenaFor, armyCost, cheapestCost, counterOf, feederOf } from '../rules/engine';
import type { Limit, Placement, Ruleset } from '../rules/engine';
import { buyUnits, fieldFor, randomArmy, randomSpot, scatter, type Field } from './armies';
import { marginOf, unitsOf, varied } from './search';

export const STRENGTHS = ['easy', 'normal', 'hard'] as const;
type Strength = (typeof STRENGTHS)[number];

export interface OpponentRequest {
  /** Without them, the first ruleset and the limit's own floor. */
  ruleset?: Ruleset;
  floor?: string;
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
export function* opponent(request: OpponentRequest): Job<Placement[]> {
  const { ruleset = FIRST_RULESET, floor, army, limit, strength, seed } = request;
  const chance = chanceFor(seed, 'opponent');
  const field = fieldFor(1, arenaFor(ruleset, limit, floor), limit, ruleset);
  if (limit.kind === 'sandbox') field.bagua = Math.max(cheapestCost(ruleset), armyCost(ruleset, army));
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
    const margin = marginOf(field, units, army);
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
  const kinds = [...counters, ...counters, ...counters.map(feederOf)].flatMap((element) =>
    field.kinds.filter((kind) => kind.element === element),
  );
  const bought = buyUnits(chance, field, [...kinds, chance.pick(field.kinds)]);
  return scatter(chance, field, bought, randomSpot(chance, field), Math.round(16 * Math.sqrt(bought.length)));
}
