import { kindOf, STATE, type FightSetup, type Placement, type Ruleset, type UnitKind } from '../rules/engine';
import type { Frame } from './frame';

export const SIDES = [0, 1] as const;

/** One side's units, as lists of indices: one list to each kind, or to each unit if there are at most `few`. */
export function squadsOf(ruleset: Ruleset, units: readonly Placement[], side: number, few = 0): number[][] {
  const own = units.flatMap((unit, i) => (unit.side === side ? [i] : []));
  const squads: Record<string, number[]> = {};
  for (const i of own) (squads[own.length > few ? kindOf(ruleset, units[i]).id : i] ??= []).push(i);
  return Object.values(squads);
}

export const total = (indices: number[], read: (index: number) => number): number =>
  indices.reduce((sum, index) => sum + read(index), 0);

interface Strength {
  /** Of its health: 0 only when nobody is left. */
  percent: number;
  alive: number;
}

/** How a side is doing, and each kind of unit in it. */
export interface Standing extends Strength {
  squads: (Strength & { kind: UnitKind })[];
}

/** Without a frame, before the fight. */
export function standingsOf(
  { ruleset, placements: units }: Pick<FightSetup, 'ruleset' | 'placements'>,
  frame?: Frame,
): Standing[] {
  const full = (i: number): number => kindOf(ruleset, units[i]).figures.health;
  const strengthOf = (squad: number[]): Strength => ({
    percent: Math.ceil((100 * total(squad, (i) => frame?.health[i] ?? full(i))) / (total(squad, full) || 1)),
    alive: squad.filter((i) => frame?.state[i] !== STATE.dead).length,
  });
  return SIDES.map((side) => {
    const squads = squadsOf(ruleset, units, side);
    return {
      ...strengthOf(squads.flat()),
      squads: squads.map((squad) => ({ ...strengthOf(squad), kind: kindOf(ruleset, units[squad[0]]) })),
    };
  });
}
