import { ARENA, ELEMENT_ORDER, type Arena, type Element, type Placement } from '../rules';

export interface Level {
  id: number;
  /** Side 1. A guardian comes first. */
  enemy: readonly Placement[];
  /** The standard floor, with this level's terrain. */
  arena: Arena;
  /** A win that places less bagua than the first earns two stars, and less than the second, three. */
  starsUnder: readonly [two: number, three: number];
}

type Spot = [x: number, y: number];

/** A level as it is written down: where each element of the enemy stands, and the terrain. */
export interface Plan extends Partial<Record<Element, Spot[]>> {
  starsUnder: [two: number, three: number];
  guardian?: [Element, ...Spot];
  rocks?: [...Spot, radius: number][];
  grounds?: [Element, ...Spot, radius: number][];
}

export function buildLevel(id: number, plan: Plan): Level {
  const foe = (element: Element, x: number, y: number): Placement => ({ element, side: 1, x, y });
  const enemy = ELEMENT_ORDER.flatMap((element) =>
    (plan[element] ?? []).map((spot) => foe(element, ...spot)),
  );
  if (plan.guardian) enemy.unshift({ ...foe(...plan.guardian), guardian: true });
  const terrain = {
    rocks: (plan.rocks ?? []).map(([x, y, radius]) => ({ x, y, radius })),
    grounds: (plan.grounds ?? []).map(([element, x, y, radius]) => ({ element, x, y, radius })),
  };
  return { id, enemy, arena: { ...ARENA, terrain }, starsUnder: plan.starsUnder };
}
