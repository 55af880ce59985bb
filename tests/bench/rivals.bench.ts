// Free battle with specialists: armies of one kind against mixed ones, and each computer against the one below it.
import { opponent, STRENGTHS } from '../../src/lib/battle/bot';
import { fieldFor, randomArmy } from '../../src/lib/battle/bot/armies';
import { ELEMENTS_2 } from '../../src/lib/battle/content';
import { mirrored, playableKinds, simulate } from '../../src/lib/battle/rules/engine';
import { chanceFor } from '../../src/lib/core/chance';
import { finish, shareOf, times } from '../fixtures/battle-armies';
import { percent, printTable, printTargets } from './report';

const BAGUA = 3000;
const FIGHTS_PER_KIND = 100;
const DUELS = 100;
const SPY_DUELS = 20;

const ruleset = ELEMENTS_2;
const arena = ruleset.floors.standard;
const winnerOf = (lower, upper) => simulate({ ruleset, placements: [...lower, ...upper], arena }).winner;
const randomSide = (chance, side, limit, kinds) =>
  randomArmy(chance, fieldFor(side, arena, limit, ruleset), kinds);

function winsAlone(kind) {
  const chance = chanceFor(1, kind.id);
  // Both sides have what buys a whole number of that kind.
  const limit = { kind: 'bagua', bagua: BAGUA - (BAGUA % kind.cost) };
  const winners = times(FIGHTS_PER_KIND, () =>
    winnerOf(randomSide(chance, 0, limit, [kind]), randomSide(chance, 1, limit)),
  );
  return shareOf(winners, (side) => side === 0);
}

const deployed = (strength, limit, seed, army = []) =>
  finish(opponent({ ruleset, army, limit, strength, seed }));

/** The share of fights that a computer wins against `armyFor(limit, seed)`, at 1,000 to 2,500 bagua. */
function winsAgainst(strength, fights, armyFor) {
  const winners = times(fights, (seed) => {
    const limit = { kind: 'bagua', bagua: 1000 + 500 * (seed % 4) };
    const army = armyFor(limit, fights + seed);
    return winnerOf(army, deployed(strength, limit, seed, army));
  });
  return shareOf(winners, (side) => side === 1);
}

export default function rivals() {
  const kinds = playableKinds(ruleset);
  const alone = kinds.map(winsAlone);
  printTable(['Alone', ...kinds.map(({ id }) => id)], [['Beats a mixed army', ...alone.map(percent)]]);
  const overall = alone.reduce((sum, rate) => sum + rate) / alone.length;

  const steps = STRENGTHS.slice(1).map((strength, i) => {
    const below = STRENGTHS[i];
    const rate = winsAgainst(strength, DUELS, (limit, seed) => mirrored(deployed(below, limit, seed)));
    return {
      target: `The ${strength} computer beats the ${below} one in 60–90% of fights`,
      measured: percent(rate),
      holds: rate >= 0.6 && rate <= 0.9,
    };
  });
  const spy = winsAgainst('peeking', SPY_DUELS, (limit, seed) =>
    randomSide(chanceFor(seed, 'duel'), 0, limit),
  );

  printTargets([
    {
      target: 'An army of one kind beats mixed ones in under 35% of fights',
      measured: `${percent(overall)}; the best kind ${percent(Math.max(...alone))}`,
      holds: overall < 0.35,
    },
    ...steps,
    {
      target: 'The computer that peeks beats random armies of equal cost in 90% of fights',
      measured: percent(spy),
      holds: spy >= 0.9,
    },
  ]);
}
