import type { Arena, Box, Element, Placement, Ruleset, Side } from '../rules/engine';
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
}

/** A level of one edition, with the ruleset that it is fought by. */
export interface EditionLevel extends Level {
  ruleset: Ruleset;
  /** The cheapest winning line-up that a long search has found. The coach falls back on it. */
  knownWin?: readonly Placement[];
}

type Spot = [x: number, y: number];
/** Where units stand, by the id of their kind. */
export type LineUpRow = Record<string, Spot[]>;
type Edges = [left: number, top: number, right: number, bottom: number];

/** A level as it is written down. */
export interface LevelRow extends Pick<Level, 'id' | 'starsUnder' | 'feat'> {
  guardian?: [Element, ...Spot];
  /** The foes who march, and those who keep their posts. */
  enemy?: LineUpRow;
  holding?: LineUpRow;
  rocks?: [...Spot, radius: number][];
  cliffs?: [...Spot, radius: number][];
  grounds?: [Element, ...Spot, radius: number][];
  patches?: [feature: string, ...Edges][];
  zones?: Edges[];
}

const boxOf = ([left, top, right, bottom]: Edges): Box => ({ left, top, right, bottom });

export function buildLineUp(ruleset: Ruleset, level: number, side: Side, row: LineUpRow): Placement[] {
  return Object.entries(row).flatMap(([name, spots]) => {
    const kind = ruleset.kinds.find((kind) => kind.id === name);
    if (!kind) throw new RangeError(`Level ${level} places ${name}, which is no unit of ${ruleset.id}`);
    return spots.map(([x, y]) => placementOf(kind, side, { x, y }));
  });
}

export function buildLevel(ruleset: Ruleset, row: LevelRow): Level {
  const { id, guardian, enemy, holding, rocks = [], cliffs, grounds = [], patches, zones, ...rest } = row;
  const place = (spots: LineUpRow = {}): Placement[] => buildLineUp(ruleset, id, 1, spots);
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
