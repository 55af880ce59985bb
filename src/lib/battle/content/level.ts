import type { Arena, Box, Element, Placement, Ruleset } from '../rules/engine';
import { placementOf } from '../rules/ruleset';

/** A way of winning that earns a level's seal. */
export type Feat =
  | { type: 'noLosses' }
  | { type: 'noSpecialists' }
  | { type: 'allElements' }
  | { type: 'without'; element: Element }
  | { type: 'atMost'; units: number }
  | { type: 'within'; seconds: number };

export interface Level {
  /** Saves, addresses and dictionaries know the level by this. Its chapter gives its place. */
  id: number;
  /** Side 1. A guardian comes first. */
  enemy: readonly Placement[];
  /** The standard floor, with this level's terrain and zones. */
  arena: Arena;
  /** A win that places less bagua than the first earns two stars, and less than the second, three. */
  starsUnder: readonly [two: number, three: number];
  feat?: Feat;
  /** The least bagua that a search has won it with. */
  cheapestWin?: number;
}

/** A level of one edition, with the ruleset that it is fought by. */
export interface EditionLevel extends Level {
  ruleset: Ruleset;
}

type Spot = [x: number, y: number];
type Edges = [left: number, top: number, right: number, bottom: number];

/** A level as it is written down. */
export interface LevelRow extends Pick<Level, 'id' | 'starsUnder' | 'feat' | 'cheapestWin'> {
  guardian?: [Element, ...Spot];
  /** Where the foes stand, by the id of their kind: those who march, and those who keep their posts. */
  enemy?: Record<string, Spot[]>;
  holding?: Record<string, Spot[]>;
  rocks?: [...Spot, radius: number][];
  cliffs?: [...Spot, radius: number][];
  grounds?: [Element, ...Spot, radius: number][];
  patches?: [feature: string, ...Edges][];
  zones?: Edges[];
}

const boxOf = ([left, top, right, bottom]: Edges): Box => ({ left, top, right, bottom });

export function buildLevel(ruleset: Ruleset, row: LevelRow): Level {
  const { id, guardian, enemy, holding, rocks = [], cliffs, grounds = [], patches, zones, ...rest } = row;
  const place = (spotsByKind: Record<string, Spot[]> = {}): Placement[] =>
    Object.entries(spotsByKind).flatMap(([name, spots]) => {
      const kind = ruleset.kinds.find((kind) => kind.id === name);
      if (!kind) throw new RangeError(`Level ${id} places ${name}, which is no unit of ${ruleset.id}`);
      return spots.map(([x, y]) => placementOf(kind, 1, { x, y }));
    });
  const foes = [...place(enemy), ...place(holding).map((foe) => ({ ...foe, holds: true }))];
  if (guardian)
    foes.unshift({ element: guardian[0], side: 1, x: guardian[1], y: guardian[2], guardian: true });
  const terrain = {
    rocks: rocks.map(([x, y, radius]) => ({ x, y, radius })),
    grounds: grounds.map(([element, x, y, radius]) => ({ element, x, y, radius })),
    ...(cliffs && { cliffs: cliffs.map(([x, y, radius]) => ({ x, y, radius })) }),
    ...(patches && { patches: patches.map(([feature, ...edges]) => ({ feature, ...boxOf(edges) })) }),
  };
  const arena = { ...ruleset.floors.standard, terrain, ...(zones && { zones: zones.map(boxOf) }) };
  return { id, enemy: foes, arena, ...rest };
}
