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

/** How a side is doing. */
export interface Standing {
  /** Of its health. Only a side with nobody left has 0. */
  percent: number;
  alive: number;
  squads: { unit: Placement; alive: number }[];
}

/** Without a frame, before the fight. */
export const standingsOf = (units: readonly Placement[], frame?: Frame): Standing[] =>
  SIDES.map((side) => {
    const squads = squadsOf(units, side);
    const all = squads.flat();
    const full = (i: number): number => figuresOf(units[i]).health;
    const lives = (i: number): number => +(frame?.state[i] !== STATE.dead);
    return {
      percent: Math.ceil((100 * total(all, (i) => frame?.health[i] ?? full(i))) / (total(all, full) || 1)),
      alive: total(all, lives),
      squads: squads.map((squad) => ({ unit: units[squad[0]], alive: total(squad, lives) })),
    };
  });
