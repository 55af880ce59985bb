import type { Chance } from '../../core/chance';
import type { Job } from '../../core/job';
import { counterOf, feederOf, type Placement } from '../rules/engine';
import { buyUnits, randomArmy, randomSpot, scatter, type Field } from './armies';
import { marginOf, unitsOf, varied } from './search';

/** How many armies it tries. Larger fights take longer, so it also stops at so many `units` fought in all. */
const EFFORT = { tries: 160, units: 4000 };

/** The rival that sees the player's line-up: it tries whole armies against it, then improves the best unit by unit. */
export function* spy(chance: Chance, field: Field, army: readonly Placement[]): Job<Placement[]> {
  let best = { units: randomArmy(chance, field), margin: -Infinity };
  const tries = Math.min(EFFORT.tries, Math.ceil(EFFORT.units / (army.length + best.units.length)));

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
