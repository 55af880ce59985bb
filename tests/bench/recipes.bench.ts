// Whether one army, placed without a look at the enemy, can win most of levels 3 to 22.
import { chanceFor } from '../../src/lib/core/chance';
import { RECUT } from '../fixtures/battle-campaign';
import { BEST_KNOWN, CORNER_PILE, improveRecipe, sampleRecipes, tryRecipe } from './campaign/recipes';
import { median, printTable, printTargets } from './report';

const SAMPLED = 300;
const CLIMBS = 4;
const TRIES_PER_CLIMB = 100;
const MOST_WINS = 10;

const mostWins = (tried) => tried.reduce((a, b) => (b.won.length > a.won.length ? b : a));

export default function recipes() {
  const chance = chanceFor(1, 'recipes');
  const sampled = sampleRecipes(chance, SAMPLED).map((recipe) => tryRecipe(recipe));
  const climbed = sampled
    .toSorted((a, b) => b.worth - a.worth)
    .slice(0, CLIMBS)
    .map((start) => improveRecipe(chance, start, TRIES_PER_CLIMB));
  const rows = {
    'The five elements, piled in a corner': tryRecipe(CORNER_PILE),
    [`The best of ${SAMPLED} sampled`]: mostWins(sampled),
    [`The best of ${CLIMBS} searches of ${TRIES_PER_CLIMB} steps`]: mostWins(climbed),
    'The best known': tryRecipe(BEST_KNOWN),
  };
  printTable(
    ['Recipe', 'Order', 'Across, back, columns, gap, sorted', 'Levels won'],
    Object.entries(rows).map(([name, { recipe, won }]) => {
      const { order, across, back, columns, gap, sorted } = recipe;
      return [name, order.join(' '), [across, back, columns, gap, sorted].join(', '), won.join(' ')];
    }),
  );
  console.log(`\nThe median sampled recipe wins ${median(sampled.map(({ won }) => won.length))} levels.`);
  printTargets(
    Object.entries(rows).map(([name, { won }]) => ({
      target: `${name}: at most ${MOST_WINS} levels`,
      measured: `${won.length} of ${RECUT.length}`,
      holds: won.length <= MOST_WINS,
    })),
  );
}
