import { armyCost, simulate, type Outcome, type Placement } from '../rules';
import { buildLevel, type Level } from './level';
import { PLANS } from './plans';

export const LEVELS: readonly Level[] = PLANS.map((plan, i) => buildLevel(i + 1, plan));

export function levelById(id: number): Level {
  const level = LEVELS.find((level) => level.id === id);
  if (!level) throw new RangeError(`There is no level ${id}`);
  return level;
}

/** Fights a level with the player's army, which is side 0. */
export function playLevel(id: number, army: readonly Placement[]): Outcome {
  const { enemy, arena } = levelById(id);
  return simulate([...army, ...enemy], arena);
}

/** The stars that a win with this army earns. */
export function starsFor(id: number, army: readonly Placement[]): number {
  return 1 + levelById(id).starsUnder.filter((threshold) => armyCost(army) < threshold).length;
}
