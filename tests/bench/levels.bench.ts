// How hard each of levels 3 to 22 is, and whether its stored line-ups and its hint hold when a finger places them.
import { randomArmy } from '../../src/lib/battle/bot/armies';
import { CHAPTERS } from '../../src/lib/battle/campaign';
import { SPECIALISTS } from '../../src/lib/battle/content';
import { armyCost } from '../../src/lib/battle/rules/engine';
import { chanceFor } from '../../src/lib/core/chance';
import { fullBudget, shareOf, times } from '../fixtures/battle-armies';
import { fieldByThen, fightLevel, RECUT } from '../fixtures/battle-campaign';
import { featLineUpOf } from '../fixtures/battle-feats';
import { HINT_SLIP, winsByHint } from './campaign/hints';
import { SLIP, steadiness } from './campaign/solver';
import { percent, printTable, printTargets } from './report';

const RANDOM_ARMIES = 400;
const ROUGH_TRIES = 50;

function measure(level) {
  const { id, knownWin, feat } = level;
  const chance = chanceFor(id, 'levels');
  const armies = times(RANDOM_ARMIES, () => randomArmy(chance, fieldByThen(level)));
  return {
    ...level,
    random: shareOf(armies, (army) => fightLevel(level, army).margin > 0),
    hinted: winsByHint(chance, level, fullBudget(id), ROUGH_TRIES),
    steadyWin: steadiness(chance, level, knownWin, { tries: ROUGH_TRIES }),
    steadyFeat: steadiness(chance, level, featLineUpOf(id), { feat, tries: ROUGH_TRIES }),
  };
}

export default function levels() {
  const all = RECUT.map(measure);
  printTable(
    [
      'Level',
      'Budget',
      'Stars under',
      'Best army',
      'Random army wins',
      `Hint ±${HINT_SLIP}`,
      `Best ±${SLIP}`,
      `Feat ±${SLIP}`,
    ],
    all.map(({ id, ruleset, starsUnder, knownWin, random, hinted, steadyWin, steadyFeat }) => [
      id,
      fullBudget(id),
      starsUnder.join(', '),
      armyCost(ruleset, knownWin),
      ...[random, hinted, steadyWin, steadyFeat].map(percent),
    ]),
  );

  const chapters = CHAPTERS.slice(1).map(({ levels }) => all.filter(({ id }) => levels.includes(id)));
  const falling = chapters.filter((levels) =>
    levels.slice(1).every(({ random }, i) => random < levels[i].random),
  );
  const againstGuardian = Math.max(...chapters.map((levels) => levels.at(-1).random));
  const uses = SPECIALISTS.map(({ id }) => ({
    id,
    count: all.filter(({ knownWin }) => knownWin.some(({ kind }) => kind === id)).length,
  }));
  const steady = (what, figure) => {
    const least = Math.min(...all.map((level) => level[figure]));
    return {
      target: `Each ${what} in at least 80% of fights, with each unit up to ${SLIP} off`,
      measured: `${percent(least)} at worst`,
      holds: least >= 0.8,
    };
  };
  printTargets([
    steady('three-star line-up wins', 'steadyWin'),
    steady("feat's line-up does the feat", 'steadyFeat'),
    {
      target: "A random army's wins fall through each chapter",
      measured: `${falling.length} of ${chapters.length} chapters`,
      holds: falling.length === chapters.length,
    },
    {
      target: 'A random army wins under 15% against a guardian',
      measured: `${percent(againstGuardian)} at most`,
      holds: againstGuardian < 0.15,
    },
    {
      target: 'Each specialist is in the best army of 3 to 14 levels',
      measured: uses.map(({ id, count }) => `${id} ${count}`).join(', '),
      holds: uses.every(({ count }) => count >= 3 && count <= 14),
    },
  ]);
}
