// The three rivals who deploy without seeing the player's line-up. None is handed it.
import type { Chance } from '../../core/chance';
import type { Job } from '../../core/job';
import { fedBy, homeSign, mirrored, type Placement, type UnitKind } from '../rules/engine';
import { buyUnits, randomSpot, scatter, standNear, type Field } from './armies';
import { marginOf } from './search';

/** Kinds to buy in turn, and how to draw them up. */
interface Plan {
  order: UnitKind[];
  gap: number;
  /** How many times as wide as deep the block is, and how far back its front stands. */
  breadth: number;
  depth: number;
}

/** Brings its few favourites, in a loose herd. */
export function cowherd(chance: Chance, field: Field): Placement[] {
  const favourites = chance.shuffled(affordable(field)).slice(0, 3);
  const herd = buyUnits(chance, field, favourites);
  return scatter(chance, field, herd, randomSpot(chance, field), Math.round(30 * Math.sqrt(herd.length)));
}

/** Draws up straight ranks, in which each unit feeds the next. */
export const drillmaster = (chance: Chance, field: Field): Placement[] =>
  drawUp(chance, field, feedingPlan(chance, field));

/** It rehearses at no more than this size, so that a sandbox takes no longer than a duel. */
const REHEARSAL = { plans: 10, partners: 6, units: 14, bagua: 2500 };

/** Rehearses several plans against sparring partners of its own, and brings the best. */
export function* strategist(chance: Chance, field: Field): Job<Placement[]> {
  const yard = {
    ...field,
    units: Math.min(field.units, REHEARSAL.units),
    bagua: field.bagua === Infinity ? Infinity : Math.min(field.bagua, REHEARSAL.bagua),
  };
  const partners = Array.from({ length: REHEARSAL.partners }, () => mirrored(drillmaster(chance, yard)));
  const plans = Array.from({ length: REHEARSAL.plans }, () => feedingPlan(chance, field));
  let best = { plan: plans[0], margin: -Infinity };
  for (const [tried, plan] of plans.entries()) {
    const army = drawUp(chance, yard, plan);
    const margin = partners.reduce((total, partner) => total + marginOf(yard, army, partner), 0);
    if (margin > best.margin) best = { plan, margin };
    yield (tried + 1) / plans.length;
  }
  return drawUp(chance, field, best.plan);
}

const affordable = ({ kinds, bagua }: Field): UnitKind[] => kinds.filter(({ cost }) => cost <= bagua);

/** Once round the cycle of feeding, from any kind. */
function feedingPlan(chance: Chance, field: Field): Plan {
  const order = [chance.pick(affordable(field))];
  for (let element = fedBy(order[0].element); element !== order[0].element; element = fedBy(element))
    order.push(chance.pick(field.kinds.filter((kind) => kind.element === element)));
  return { order, gap: 36 + chance.below(16), breadth: 2 + chance.below(3), depth: 40 + chance.below(100) };
}

function drawUp(chance: Chance, field: Field, { order, gap, breadth, depth }: Plan): Placement[] {
  const bought: UnitKind[] = [];
  for (let turn = 0, left = field.bagua; bought.length < field.units; turn++) {
    if (order.every(({ cost }) => cost > left)) break;
    const kind = order[turn % order.length];
    if (kind.cost > left) continue;
    bought.push(kind);
    left -= kind.cost;
  }
  const files = Math.min(Math.ceil(Math.sqrt(bought.length * breadth)), Math.floor(field.arena.width / gap));
  const army: Placement[] = [];
  const rangedLast = [
    ...bought.filter((kind) => !kind.keepsAway),
    ...bought.filter((kind) => kind.keepsAway),
  ];
  for (const [i, kind] of rangedLast.entries()) {
    const rank = Math.floor(i / files);
    const inRank = Math.min(files, bought.length - rank * files);
    const spot = {
      x: ((i % files) - (inRank - 1) / 2) * gap,
      y: (depth + rank * gap) * homeSign(field.side),
    };
    const unit = standNear(chance, field, army, kind, spot, 0);
    if (unit) army.push(unit);
  }
  return army;
}
