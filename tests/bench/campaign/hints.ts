// Each level's hint, followed plainly: the kinds that it names, in a block where it says to stand.
import { buildLineUp } from '../../../src/lib/battle/content/level';
import { armyCost } from '../../../src/lib/battle/rules/engine';
import { placedRoughly, shareOf, times } from '../../fixtures/battle-armies';
import { fieldByThen, fightLevel } from '../../fixtures/battle-campaign';
import { armyBy } from './recipes';

export const HINT_SLIP = 20;

// [order, across, back, columns, gap], as in a recipe, and any units that the hint posts apart.
// prettier-ignore
const PLANS = {
  3: ['metal', 1, 0, 3, 36],
  4: ['metal metal water herbalist', 1, 0.25, 3, 36],
  5: ['metal earth herbalist metal metal earth metal metal earth metal metal metal metal', 0.5, 1, 4, 32],
  6: ['water water water metal', 0.5, 1, 5, 50],
  7: ['water water herbalist', 0.5, 0, 2, 300],
  8: ['fire', 0, 0, 4, 40],
  9: ['firecracker wood', 0, 1, 4, 44],
  10: ['water herbalist', 0.5, 0, 7, 75],
  11: ['wood wood herbalist', 0.5, 0.1, 5, 55],
  12: ['earth', 0.5, 0.22, 3, 44, { lion: [[0, 40]] }],
  13: ['firecracker firecracker earth', 0, 1, 4, 42],
  14: ['wood firecracker', 1, 0.67, 4, 32],
  15: ['fire fire wood', 0.5, 1, 4, 36],
  16: ['blade', 0.5, 1, 4, 60],
  17: ['fire wood earth', 0, 0.1, 3, 40],
  18: ['fire fire wood', 0.5, 0.1, 4, 40, { lion: [[0, 260]] }],
  19: ['earth earth lion', 0.5, 1, 4, 75],
  20: ['wave wave herbalist', 0.5, 0.5, 3, 56],
  21: ['wave firecracker', 0.5, 0.5, 5, 56],
  22: ['wave metal wave herbalist', 0.5, 1, 6, 36],
};

/** The share of rough placings that win when the level is fought with so much bagua. */
export function winsByHint(chance, level, bagua, tries) {
  const field = fieldByThen(level);
  const army = armyByHint(level, bagua);
  const placings = times(tries, () => placedRoughly(chance, field, army, HINT_SLIP));
  return shareOf(placings, (rough) => fightLevel(level, rough).margin > 0);
}

export function armyByHint(level, bagua, plan = PLANS[level.id]) {
  const [order, across, back, columns, gap, row = {}] = plan;
  const posted = buildLineUp(level.ruleset, level.id, 0, row);
  const field = { ...fieldByThen(level), bagua: bagua - armyCost(level.ruleset, posted) };
  return [...posted, ...armyBy({ order: order.split(' '), across, back, columns, gap, sorted: true }, field)];
}
