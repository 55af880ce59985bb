import type { Arena, Element, Placement, Ruleset } from '../rules/engine';
import { placementOf } from '../rules/ruleset';

export interface Level {
  /** Saves, addresses and dictionaries know the level by this. Its chapter gives its place. */
  id: number;
  /** Side 1. A guardian comes first. */
  enemy: readonly Placement[];
  /** The standard floor, with this level's terrain. */
  arena: Arena;
  /** A win that places less bagua than the first earns two stars, and less than the second, three. */
  starsUnder: readonly [two: number, three: number];
}

type Spot = [x: number, y: number];

/** A level as it is written down. */
export interface LevelRow {
  id: number;
  starsUnder: [two: number, three: number];
  guardian?: [Element, ...Spot];
  /** Where the foes stand, by the id of their kind. */
  enemy: Record<string, Spot[]>;
  rocks?: [...Spot, radius: number][];
  grounds?: [Element, ...Spot, radius: number][];
}

export function buildLevel(ruleset: Ruleset, row: LevelRow): Level {
  const { id, starsUnder, guardian } = row;
  const enemy = Object.entries(row.enemy).flatMap(([name, spots]) => {
    const kind = ruleset.kinds.find((kind) => kind.id === name);
    if (!kind) throw new RangeError(`Level ${id} places ${name}, which is no unit of ${ruleset.id}`);
    return spots.map(([x, y]) => placementOf(kind, 1, { x, y }));
  });
  if (guardian)
    enemy.unshift({ element: guardian[0], side: 1, x: guardian[1], y: guardian[2], guardian: true });
  const terrain = {
    rocks: (row.rocks ?? []).map(([x, y, radius]) => ({ x, y, radius })),
    grounds: (row.grounds ?? []).map(([element, x, y, radius]) => ({ element, x, y, radius })),
  };
  return { id, enemy, arena: { ...ruleset.floors.standard, terrain }, starsUnder };
}
