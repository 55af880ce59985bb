// The camp as a board: where its cells lie, what merges, who feeds whom, and the ring.
import { ELEMENT_ORDER, fedBy, homeSign } from '../../battle/rules/engine';
import type { Element, Point, Side } from '../../battle/rules/engine';
import { makeGrid, type Grid } from '../../core/grid';
import { elementOf, promoted, rankOf, unitOf, type Piece, type Unit } from './piece';
import type { Rules } from './ruleset';
import type { Camp, Merge } from './run';

export const GROUP = 3;

/** Its `neighbours` share an edge, and merge. Those `around` a cell touch it at all, and feed. */
export interface CampGrid extends Grid {
  around: readonly (readonly number[])[];
}

const grids = new WeakMap<Rules['camp'], CampGrid>();

export function gridOf({ camp }: Rules): CampGrid {
  const known = grids.get(camp);
  if (known) return known;
  const grid = makeGrid(camp.columns, camp.rows, () => true);
  const touch = (a: number, b: number): boolean =>
    Math.max(Math.abs(grid.rowOf(a) - grid.rowOf(b)), Math.abs(grid.columnOf(a) - grid.columnOf(b))) === 1;
  const around = grid.field.map((cell) => grid.field.filter((other) => touch(cell, other)));
  return grids.set(camp, { ...grid, around }).get(camp)!;
}

/** The centre of a cell on the floor. The foe's camp is the player's, reflected in the middle line. */
export function pointOf(rules: Rules, cell: number, side: Side = 0): Point {
  const { columns, spacing, front } = rules.camp;
  return {
    x: ((cell % columns) - (columns - 1) / 2) * spacing,
    y: (front + Math.floor(cell / columns) * spacing) * homeSign(side),
  };
}

export interface Landing {
  camp: Camp;
  /** What stood on the cell before any merge. */
  unit: Unit;
  merges: Merge[];
}

/** Puts a piece on an empty cell, and merges there for as long as it can. */
export function land(rules: Rules, before: Camp, cell: number, piece: Piece): Landing {
  if (piece === 'rainbow') return landRainbow(rules, before, cell);
  const grid = gridOf(rules);
  const camp = [...before];
  const merges: Merge[] = [];
  let unit = piece;
  for (let into = promoted(unit); into; into = promoted(unit)) {
    const group = grid.groupAt(camp, cell, unit);
    if (group.length < GROUP) break;
    for (const member of group) camp[member] = null;
    const bagua = (group.length - GROUP) * rules.pay.extraMember;
    merges.push({ cell, from: group.slice(1), unit, into, chain: merges.length + 1, bagua });
    unit = into;
  }
  camp[cell] = unit;
  return { camp, unit: piece, merges };
}

/** It becomes the neighbour that merges highest, or else a spirit of the camp's strongest element. */
function landRainbow(rules: Rules, camp: Camp, cell: number): Landing {
  const height = ({ camp, merges }: Landing): number => rankOf(camp[cell]!) * camp.length + merges.length;
  const [best] = gridOf(rules)
    .neighbours[cell].flatMap((other) => (camp[other] ? land(rules, camp, cell, camp[other]) : []))
    .filter(({ merges }) => merges.length > 0)
    .sort((a, b) => height(b) - height(a));
  return best ?? land(rules, camp, cell, unitOf(strongestOf(rules, camp), 1));
}

export const mightOf = (rules: Rules, unit: Unit): number => rules.ranks[rankOf(unit) - 1].might;

/** In spirits: all of a camp, or one element of it. */
export const worthOf = (rules: Rules, camp: Camp, element?: Element): number =>
  camp.reduce(
    (sum, unit) => (unit && (!element || elementOf(unit) === element) ? sum + mightOf(rules, unit) : sum),
    0,
  );

/** Of two that are level, the earlier in the order of feeding. */
export function strongestOf(rules: Rules, camp: Camp): Element {
  const worths = ELEMENT_ORDER.map((element) => Math.round(10 * worthOf(rules, camp, element)));
  return ELEMENT_ORDER[worths.indexOf(Math.max(...worths))];
}

/** The unit on `from` feeds the one on `to`, and so lights the `arc` named after its own element. */
export interface Feed {
  from: number;
  to: number;
  arc: Element;
}

export function feedsOf(rules: Rules, camp: Camp): Feed[] {
  const { around } = gridOf(rules);
  const elements = camp.map((unit) => unit && elementOf(unit));
  const feeds: Feed[] = [];
  elements.forEach((arc, from) => {
    if (!arc) return;
    const fed = fedBy(arc);
    for (const to of around[from]) if (elements[to] === fed) feeds.push({ from, to, arc });
  });
  return feeds;
}

/** The lit arcs, in the order of feeding. */
export function arcsOf(rules: Rules, camp: Camp): Element[] {
  const feeds = feedsOf(rules, camp);
  return ELEMENT_ORDER.filter((element) => feeds.some(({ arc }) => arc === element));
}
