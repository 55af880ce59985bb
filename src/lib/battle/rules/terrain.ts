// What the floor does to those who stand on it. Rocks and cliffs are in `steering.ts` and `motion.ts`.
import { exact, lengthOf } from './arena';
import { ELEMENT_ORDER } from './elements';
import { emit, EVENT } from './events';
import { featureUnder, STATE, type Fight } from './fight';
import { TICKS_PER_SECOND } from './ruleset';

export function favourUnits(fight: Fight): void {
  for (let g = 0; g < fight.grounds.length; g++) {
    const { x, y, radius, element } = fight.grounds[g];
    const favourite = ELEMENT_ORDER.indexOf(element);
    for (let i = 0; i < fight.count; i++) {
      if (fight.element[i] === favourite && lengthOf(fight.x[i] - x, fight.y[i] - y) <= radius) {
        fight.favoured[i] = fight.numbers.favourLasts;
      }
    }
  }
}

/** Notes the patch under each unit. One that burns does so as often as units hit. */
export function feelPatches(fight: Fight): void {
  if (fight.patches.length === 0) return;
  const { hitEvery } = fight.numbers;
  const burns = (fight.tick + 1) % hitEvery === 0;
  for (let i = 0; i < fight.count; i++) {
    if (fight.state[i] === STATE.dead) continue;
    const feature = (fight.underfoot[i] = featureUnder(fight, i));
    fight.range[i] = fight.kinds[i].figures.range + (feature?.range ?? 0);
    if (!burns || !feature?.burn) continue;
    const amount = exact((feature.burn * hitEvery) / TICKS_PER_SECOND);
    fight.harm[i] += amount;
    fight.taken[i] += amount;
    emit(fight, EVENT.burn, i, -1, amount);
  }
}
