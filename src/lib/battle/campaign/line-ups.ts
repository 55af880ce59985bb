import type { EditionLevel } from '../content/level';
import { distance, findKind, kindOf, nearestSpot, placementOf, spotRefusal } from '../rules/engine';
import type { Placement, Point } from '../rules/engine';

type Floor = Pick<EditionLevel, 'ruleset' | 'arena'>;

const STEP = 6;

/**
 * A line-up moved onto a floor that it was not made for. A unit whose spot is good stays, and any other takes the
 * nearest free one. A kind that the ruleset lacks becomes its plain spirit, and on a full floor a unit is left out.
 */
export function fitLineUp(floor: Floor, army: readonly Placement[]): Placement[] {
  const { ruleset, arena } = floor;
  const units = army.map((unit) =>
    findKind(ruleset, unit) ? unit : placementOf(kindOf(ruleset, { element: unit.element }), 0, unit),
  );
  const standing: Placement[] = [];
  const stand = (unit?: Placement): Placement[] => {
    if (unit) standing.push(unit);
    return unit ? [unit] : [];
  };
  const stays = units.map((unit) => !spotRefusal(ruleset, unit, standing, arena) && stand(unit));
  return units.flatMap((unit, i) => stays[i] || stand(movedToFreeSpot(floor, unit, standing)));
}

function movedToFreeSpot(
  { ruleset, arena }: Floor,
  unit: Placement,
  standing: readonly Placement[],
): Placement | undefined {
  const start = nearestSpot(ruleset, unit, 0, arena);
  for (let reach = 0; reach <= Math.max(arena.width, arena.height); reach += STEP) {
    const free = squareRound(start, reach)
      .map((spot) => ({ ...unit, ...spot }))
      .find((moved) => !spotRefusal(ruleset, moved, standing, arena));
    if (free) return free;
  }
}

/** Spots on the edge of a square, the nearest to its centre first. */
function squareRound({ x, y }: Point, reach: number): Point[] {
  const spots: Point[] = [];
  for (let along = 0; along <= reach; along += STEP) {
    for (const a of [along, -along])
      for (const b of [reach, -reach]) spots.push({ x: x + b, y: y + a }, { x: x + a, y: y + b });
  }
  return spots;
}

/** How near its advised spot a unit still counts as the coach's. */
const COPIED_WITHIN = 30;

/** Whether an army holds all of the coach's line-up, give or take a nudge. */
export function isCoached(army: readonly Placement[], advised: readonly Placement[]): boolean {
  const kindId = (unit: Placement): string => unit.kind ?? unit.element;
  const isCopied = (model: Placement): boolean =>
    army.some((unit) => kindId(unit) === kindId(model) && distance(unit, model) <= COPIED_WITHIN);
  return advised.length > 0 && army.length >= advised.length && advised.every(isCopied);
}
