import { applyHarm, strikeTargets, updateStatuses } from './combat';
import { ELEMENT_ORDER } from './elements';
import { emit, EVENT } from './events';
import { Fight, type FightSetup, type Outcome } from './fight';
import { collideUnits, moveUnits } from './motion';
import { breakRanks, steerUnits } from './steering';
import { chooseTargets, findFeeders } from './targeting';
import { favourUnits, feelPatches } from './terrain';
import { useAbilities } from './triggers';

const CELL_SIZE = 48;
/** Up to this many units, sorting them into cells costs more than testing every pair. */
const FEW_UNITS = 40;

/** A fight before its first tick. The size of the grid's cells changes its speed, never its course. */
export function startFight(
  setup: FightSetup,
  cellSize = setup.placements.length > FEW_UNITS ? CELL_SIZE : Infinity,
): Fight {
  setup.placements.forEach(({ element, side, x, y }, i) => {
    if (!ELEMENT_ORDER.includes(element) || (side !== 0 && side !== 1) || !Number.isFinite(x * x + y * y)) {
      throw new RangeError(
        `Placement ${i} needs one of the five elements, a side of 0 or 1, and a finite x and y`,
      );
    }
  });
  const fight = new Fight(setup, cellSize);
  fight.sideHealth.set(fight.sideMaxHealth);
  judge(fight);
  return fight;
}

/** One tick, in the order the rules tell it. Does nothing once the fight has an outcome. */
export function stepFight(fight: Fight): void {
  fight.eventCount = 0;
  if (fight.outcome) return;
  fight.grid.rebuild();
  feelPatches(fight);
  chooseTargets(fight);
  findFeeders(fight);
  favourUnits(fight);
  strikeTargets(fight);
  useAbilities(fight);
  breakRanks(fight);
  steerUnits(fight);
  collideUnits(fight);
  moveUnits(fight);
  updateStatuses(fight);
  applyHarm(fight);
  if (++fight.tick === fight.numbers.rageAfter) emit(fight, EVENT.rage);
  judge(fight);
}

export function simulate(setup: FightSetup): Outcome {
  const fight = startFight(setup);
  while (!fight.outcome) stepFight(fight);
  return fight.outcome;
}

function judge(fight: Fight): void {
  const { sideHealth: left, sideMaxHealth: full, tick } = fight;
  const bothStand = left[0] > 0 && left[1] > 0;
  if (bothStand && tick < fight.numbers.timeLimit) return;
  const lead = bothStand ? left[0] / full[0] - left[1] / full[1] : left[0] - left[1];
  fight.outcome = { winner: lead === 0 ? null : lead > 0 ? 0 : 1, ticks: tick, health: [left[0], left[1]] };
}
