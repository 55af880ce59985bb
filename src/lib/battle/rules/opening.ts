import { NOBODY, STATE, type FightSetup } from './fight';
import { startFight, stepFight } from './tick';

/** How a unit will open the fight. Units are places in the placements, or `NOBODY`. */
export interface Opening {
  /** The first foe that it attacks, or else the one that it is walking to. */
  target: number;
  /** The first foe that its power marks. */
  mark: number;
  /** Its range where it stands. */
  range: number;
}

/** It looks so far ahead, and in a large fight less, so that it can follow a finger. */
const FORESIGHT = { ticks: 300, unitTicks: 12_000 };

/** Whom each unit will go for first. It plays the first moments, so it cannot disagree with the fight. */
export function openingOf(setup: FightSetup): Opening[] {
  const fight = startFight(setup);
  const { state, target, marked, side } = fight;
  const openings = fight.kinds.map(({ figures }, i) => ({
    target: NOBODY,
    mark: NOBODY,
    range: figures.range + (fight.underfoot[i]?.range ?? 0),
  }));
  const hasAttacked = new Uint8Array(fight.count);
  const ticks = Math.min(FORESIGHT.ticks, FORESIGHT.unitTicks / fight.count);
  while (!fight.outcome && fight.tick < ticks) {
    stepFight(fight);
    for (let i = 0; i < fight.count; i++) {
      if (state[i] === STATE.dead) continue;
      if (!hasAttacked[i]) openings[i].target = target[i];
      if (state[i] === STATE.attacking) hasAttacked[i] = 1;
      if (openings[i].mark === NOBODY && marked[i] !== NOBODY && side[marked[i]] !== side[i])
        openings[i].mark = marked[i];
    }
  }
  return openings;
}
