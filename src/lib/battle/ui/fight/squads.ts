import { DRAWINGS } from '../../render/drawings';
import { figuresOf, GUARDIANS, STATE, type Placement } from '../../rules';
import type { Frame } from '../../worker/messages';

export const SIDES = [0, 1] as const;

export const faceOf = ({ element, guardian }: Placement): string =>
  DRAWINGS[guardian ? GUARDIANS[element].kind : element];

/** One side's units, as lists of indices: one list to each kind, or to each unit if there are at most `few`. */
export function squadsOf(units: readonly Placement[], side: number, few = 0): number[][] {
  const own = units.flatMap((unit, i) => (unit.side === side ? [i] : []));
  const squads: Record<string, number[]> = {};
  for (const i of own)
    (squads[own.length > few ? `${units[i].element} ${!units[i].guardian}` : i] ??= []).push(i);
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
  squads: (Strength & { unit: Placement })[];
}

/** Without a frame, before the fight. */
export function standingsOf(units: readonly Placement[], frame?: Frame): Standing[] {
  const full = (i: number): number => figuresOf(units[i]).health;
  const strengthOf = (squad: number[]): Strength => ({
    percent: Math.ceil((100 * total(squad, (i) => frame?.health[i] ?? full(i))) / (total(squad, full) || 1)),
    alive: squad.filter((i) => frame?.state[i] !== STATE.dead).length,
  });
  return SIDES.map((side) => {
    const squads = squadsOf(units, side);
    return {
      ...strengthOf(squads.flat()),
      squads: squads.map((squad) => ({ ...strengthOf(squad), unit: units[squad[0]] })),
    };
  });
}
