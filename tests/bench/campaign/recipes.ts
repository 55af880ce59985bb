// Blind recipes: an order of kinds, repeated until the bagua is spent, and a shape to stand them in.
import { fitLineUp } from '../../../src/lib/battle/campaign';
import { ELEMENTS_2 } from '../../../src/lib/battle/content';
import { ELEMENT_ORDER, placementOf, playableKinds } from '../../../src/lib/battle/rules/engine';
import { times } from '../../fixtures/battle-armies';
import { fieldByThen, fightLevel, RECUT } from '../../fixtures/battle-campaign';

const KINDS = playableKinds(ELEMENTS_2);
const ALL = KINDS.map(({ id }) => id);

/** `across` and `back` place the block on the floor, from 0 to 1. A `sorted` one has its ranged units last. */
const SHAPES = {
  across: [0, 0.25, 0.5, 0.75, 1],
  back: [0, 0.33, 0.67, 1],
  columns: [2, 3, 4, 5, 7, 10],
  gap: [32, 42, 56, 75],
  sorted: [false, true],
};

/** The one that wins 17 levels of edition 1. */
export const CORNER_PILE = {
  order: ['water', 'wood', 'fire', 'earth', 'metal'],
  across: 0,
  back: 1,
  columns: 4,
  gap: 32,
  sorted: false,
};

/** The best that any longer search has found. */
export const BEST_KNOWN = {
  order: 'fire wood lion metal wave wood water water'.split(' '),
  across: 0.5,
  back: 0,
  columns: 5,
  gap: 32,
  sorted: true,
};

/** A specialist that is not owned yet is replaced by its element's plain spirit. */
export function armyBy({ order, across, back, columns, gap, sorted }, field) {
  const owned = (id) => field.kinds.find((kind) => kind.id === id);
  const kinds = order.map((id) => owned(id) ?? owned(KINDS.find((kind) => kind.id === id).element));
  const bought = [];
  for (let i = 0, left = field.bagua; kinds.some(({ cost }) => cost <= left); i++) {
    const kind = kinds[i % kinds.length];
    if (kind.cost > left) continue;
    left -= kind.cost;
    bought.push(kind);
  }
  if (sorted) bought.sort((a, b) => (a.keepsAway ?? 0) - (b.keepsAway ?? 0));
  const wide = Math.min(columns, bought.length, Math.floor(332 / gap) + 1);
  const left = -166 + across * (332 - gap * (wide - 1));
  const top = 14 + back * Math.max(0, 252 - gap * (Math.ceil(bought.length / wide) - 1));
  const spot = (i) => ({
    x: Math.round(left + gap * (i % wide)),
    y: Math.round(top + gap * Math.floor(i / wide)),
  });
  return fitLineUp(
    field,
    bought.map((kind, i) => placementOf(kind, 0, spot(i))),
  );
}

export function randomRecipe(chance, ids = ALL, length = 1 + chance.below(7)) {
  const order = chance.below(2)
    ? chance.shuffled(ids).slice(0, length)
    : times(length, () => chance.pick(ids));
  return {
    order,
    ...Object.fromEntries(Object.entries(SHAPES).map(([key, values]) => [key, chance.pick(values)])),
  };
}

/** Every other one has no specialist, and a third hold all five elements. */
export function sampleRecipes(chance, count) {
  return times(count, (i) => {
    const recipe = randomRecipe(chance, i % 2 ? ALL : ELEMENT_ORDER);
    if (i % 3) return recipe;
    const extras = i % 2 ? times(1 + chance.below(3), () => chance.pick(ALL.slice(5))) : [];
    return { ...recipe, order: chance.shuffled([...ELEMENT_ORDER, ...extras]) };
  });
}

/** The levels that it wins. Its `worth` also counts near misses, to give a search a slope. */
export function tryRecipe(recipe, fight = fightLevel) {
  const margins = RECUT.map((level) => fight(level, armyBy(recipe, fieldByThen(level))).margin);
  const won = RECUT.filter((_, i) => margins[i] > 0).map(({ id }) => id);
  return { recipe, won, worth: margins.reduce((sum, margin) => sum + Math.min(0, margin), won.length) };
}

/** Changes one thing at a time, and keeps what does better. */
export function improveRecipe(chance, best, tries, fight) {
  for (let tried = 0; tried < tries; tried++) {
    const order = [...best.recipe.order];
    const key = chance.pick([...Object.keys(SHAPES), ...times(5, () => 'order')]);
    order.splice(
      chance.below(order.length + 1),
      chance.below(2),
      ...(chance.below(4) ? [chance.pick(ALL)] : []),
    );
    if (order.length === 0) continue;
    const next = tryRecipe(
      { ...best.recipe, [key]: key === 'order' ? order : chance.pick(SHAPES[key]) },
      fight,
    );
    if (next.worth > best.worth) best = next;
  }
  return best;
}
