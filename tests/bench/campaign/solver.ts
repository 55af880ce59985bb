// Searches a level for its cheapest line-up that still wins when a finger places it.
import { unitsOf, varied } from '../../../src/lib/battle/bot/search';
import { fitLineUp } from '../../../src/lib/battle/campaign';
import { meetsFeat } from '../../../src/lib/battle/campaign/feats';
import { armyCost } from '../../../src/lib/battle/rules/engine';
import { placedRoughly, shareOf, times } from '../../fixtures/battle-armies';
import { fieldByThen, fightLevel } from '../../fixtures/battle-campaign';
import { armyBy, randomRecipe } from './recipes';

export const SLIP = 10;

/** Above 0 for a win that does the feat, if one is asked for. */
function scoreOf(result, army, feat) {
  if (!feat || meetsFeat(feat, army, result)) return result.margin;
  if (result.margin <= 0) return result.margin - 1;
  const short = { noLosses: result.lost / army.length, within: 1 - (30 * feat.seconds) / result.ticks };
  return -(short[feat.type] ?? 2);
}

/** The share of rough placings that win. */
export function steadiness(chance, level, army, { feat, tries, fight = fightLevel }) {
  const placings = times(tries, () => placedRoughly(chance, fieldByThen(level), army, SLIP));
  return shareOf(placings, (rough) => scoreOf(fight(level, rough), rough, feat) > 0);
}

/** Gives `army`, the cheapest steady win, and `cheapest`, the cheapest that won at all. */
export function solve(chance, level, { feat, fights, from, fight = fightLevel }) {
  const field = fieldByThen(level);
  if (feat?.type === 'atMost') field.units = feat.units;
  field.kinds = field.kinds.filter(
    ({ id, element }) => element !== feat?.element && (feat?.type !== 'noSpecialists' || id === element),
  );
  const found = { army: null, cheapest: null };
  const cheaper = (a, b) => (a && armyCost(level.ruleset, a) <= armyCost(level.ruleset, b) ? a : b);
  const counted = (level, army) => {
    const result = fight(level, army);
    if (result.margin > 0) found.cheapest = cheaper(found.cheapest, army);
    fights--;
    return result;
  };
  const score = (army) => scoreOf(counted(level, army), army, feat);
  const rough = (army) => score(placedRoughly(chance, field, army, SLIP));
  /** The mean of a few placings, unless the first shows that it cannot beat `bar`. */
  const rated = (army, bar = -Infinity) => {
    const first = score(army);
    return { army, worth: first < bar ? first : (first + rough(army) + rough(army) + rough(army)) / 4 };
  };
  const fresh = () => {
    const ids = field.kinds.map(({ id }) => id);
    const recipes = times(50, () => randomRecipe(chance, ids));
    const armies = recipes.map((recipe) => armyBy(recipe, field).slice(0, field.units));
    return armies.reduce((best, army) => better(best, rated(army, best.worth)), { worth: -Infinity });
  };
  const shifted = (army) => {
    const [dx, dy] = times(2, () => chance.below(81) - 40);
    return fitLineUp(
      level,
      army.map((unit) => ({ ...unit, x: unit.x + dx, y: unit.y + dy })),
    );
  };

  let best = from ? rated(fitLineUp(level, from)) : fresh();
  for (let stale = 0; fights > 0; stale++) {
    const isSteady = (tries) => steadiness(chance, level, best.army, { feat, tries, fight: counted }) >= 0.93;
    const cost = armyCost(level.ruleset, best.army);
    if (stale === 0 && best.worth > 0 && cost <= field.bagua && isSteady(6) && isSteady(45)) {
      found.army = best.army;
      if (feat) break;
      field.bagua = cost - 50;
    }
    if (cost > field.bagua) best.worth = -Infinity;
    const army =
      chance.below(8) || cost > field.bagua ? unitsOf(varied(chance, field, best.army)) : shifted(best.army);
    const next = stale > 250 ? fresh() : better(best, rated(army, best.worth));
    if (next !== best) stale = -1;
    best = next;
  }
  return found;
}

const better = (a, b) => (b.worth > a.worth ? b : a);
