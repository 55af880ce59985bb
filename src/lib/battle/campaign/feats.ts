import type { EditionLevel, Feat } from '../content/level';
import { ELEMENT_ORDER, startFight, STATE, stepFight, TICKS_PER_SECOND } from '../rules/engine';
import type { Placement } from '../rules/engine';

/** Whether a win by this army, which took so many ticks and `lost` so many units, does the feat. */
export function meetsFeat(
  feat: Feat,
  army: readonly Placement[],
  { ticks, lost }: { ticks: number; lost: number },
): boolean {
  const has = (element: string): boolean => army.some((unit) => unit.element === element);
  switch (feat.type) {
    case 'noLosses':
      return lost === 0;
    case 'noSpecialists':
      return army.every(({ kind, element }) => (kind ?? element) === element);
    case 'allElements':
      return ELEMENT_ORDER.every(has);
    case 'without':
      return !has(feat.element);
    case 'atMost':
      return army.length <= feat.units;
    case 'within':
      return ticks <= feat.seconds * TICKS_PER_SECOND;
  }
}

/** Plays the fight, and says whether the army wins it in the way that the level's feat asks. */
export function doesFeat({ feat, ruleset, enemy, arena }: EditionLevel, army: readonly Placement[]): boolean {
  if (!feat) return false;
  const fight = startFight({ ruleset, placements: [...army, ...enemy], arena });
  while (!fight.outcome) stepFight(fight);
  const lost = army.filter((_, unit) => fight.state[unit] === STATE.dead).length;
  return fight.outcome.winner === 0 && meetsFeat(feat, army, { ticks: fight.tick, lost });
}
