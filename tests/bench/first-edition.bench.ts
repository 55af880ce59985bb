// The first edition of the campaign: how hard each level is, and whether one army can win most of them.
import { randomArmy } from '../../src/lib/battle/bot/armies';
import { CHAPTERS, LEVELS, playLevel } from '../../src/lib/battle/campaign';
import { armyCost, ELEMENT_ORDER, ELEMENTS } from '../../src/lib/battle/rules';
import { chanceFor } from '../../src/lib/core/chance';
import { fullBudget, fullField, placedRoughly, shareOf, spiritsOf, times } from '../fixtures/battle-armies';
import { solutionOf } from '../fixtures/battle-solutions';
import { percent, printTable, printTargets } from './report';

const RANDOM_ARMIES = 400;
const ROUGH_TRIES = 40;
const SLIP = 10;
const ARMIES_PER_ELEMENT = 5;

const wins = (level, army) => playLevel(level.id, army).winner === 0;

/** Goes round the army, buying each unit that is still affordable; a second copy stands beside the first. */
function scaled(chance, army, level) {
  const field = fullField(level);
  const bought = [];
  for (let i = 0, left = field.bagua; army.some(({ element }) => ELEMENTS[element].cost <= left); i++) {
    const unit = army[i % army.length];
    if (ELEMENTS[unit.element].cost > left) continue;
    left -= ELEMENTS[unit.element].cost;
    bought.push(unit);
  }
  return placedRoughly(chance, field, bought, 0);
}

function measure(level) {
  const chance = chanceFor(level.id, 'levels');
  const field = fullField(level);
  const rate = (count, make) => shareOf(times(count, make), (army) => wins(level, army));
  const solution = solutionOf(level.id);
  return {
    random: rate(RANDOM_ARMIES, () => randomArmy(chance, field)),
    rough: rate(ROUGH_TRIES, () => placedRoughly(chance, field, solution, SLIP)),
    reach: LEVELS.filter((other) => wins(other, scaled(chance, solution, other))).length,
  };
}

export default function firstEdition() {
  const figures = Object.fromEntries(LEVELS.map((level) => [level.id, measure(level)]));
  printTable(
    [
      'Level',
      'Budget',
      'Random army wins',
      'Stars under',
      'Solution',
      `Wins ±${SLIP} off`,
      'Levels it wins, scaled',
    ],
    LEVELS.map(({ id, starsUnder }) => [
      id,
      fullBudget(id),
      percent(figures[id].random),
      starsUnder.join(', '),
      armyCost(solutionOf(id)),
      percent(figures[id].rough),
      figures[id].reach,
    ]),
  );

  const falling = CHAPTERS.filter(({ levels }) =>
    levels.slice(1).every((id, i) => figures[id].random < figures[levels[i]].random),
  );
  const guardians = LEVELS.filter(({ enemy }) => enemy.some((unit) => unit.guardian));
  const againstGuardian = Math.max(...guardians.map(({ id }) => figures[id].random));
  const solutionReach = Math.max(...LEVELS.map(({ id }) => figures[id].reach));
  const chance = chanceFor(1, 'one element');
  const oneElementReach = Math.max(
    ...times(ARMIES_PER_ELEMENT * ELEMENT_ORDER.length, (i) => {
      const army = randomArmy(
        chance,
        fullField(LEVELS.at(-1)),
        spiritsOf([ELEMENT_ORDER[i % ELEMENT_ORDER.length]]),
      );
      return LEVELS.filter((level) => wins(level, scaled(chance, army, level))).length;
    }),
  );
  const atMostHalf = (what, reach) => ({
    target: `No ${what}, scaled to their budgets, wins more than half of the levels`,
    measured: `${reach} of ${LEVELS.length} at most`,
    holds: reach <= LEVELS.length / 2,
  });
  printTargets([
    {
      target: "A random army's wins fall through each chapter",
      measured: `${falling.length} of ${CHAPTERS.length} chapters`,
      holds: falling.length === CHAPTERS.length,
    },
    {
      target: 'A random army wins under 15% against a guardian',
      measured: `${percent(againstGuardian)} at most`,
      holds: againstGuardian < 0.15,
    },
    atMostHalf('stored solution', solutionReach),
    atMostHalf('sampled one-element army', oneElementReach),
  ]);
}
