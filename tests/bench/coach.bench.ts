// The two searches: the coach on lost campaign fights, and the opponent against random armies.
import { coach, opponent, STRENGTHS } from '../../src/lib/battle/bot';
import { fieldFor, randomArmy } from '../../src/lib/battle/bot/armies';
import { ECONOMY, LEVELS, playLevel } from '../../src/lib/battle/campaign';
import { arenaFor, armyCost, lineUpRefusal, simulate } from '../../src/lib/battle/rules';
import { chanceFor } from '../../src/lib/core/chance';
import { finish, fullBudget, fullField, processorTime, shareOf, times } from '../fixtures/battle-armies';
import { solutionOf } from '../fixtures/battle-solutions';
import { median, percent, percentile, printTable, printTargets } from './report';

const LOSSES_PER_LEVEL = 3;
const DUELS = 20;

const timed = (search) => processorTime(() => finish(search));

/** A random full-budget army loses, and the coach has what that loss leaves. */
function lessons(level) {
  const { id, enemy, arena } = level;
  const chance = chanceFor(id, 'losses');
  const bagua = fullBudget(id) - ECONOMY.loss;
  if (bagua < armyCost(solutionOf(id))) return [];
  return times(LOSSES_PER_LEVEL, (seed) => {
    let army;
    do army = randomArmy(chance, fullField(level));
    while (playLevel(id, army).winner !== 1);
    const { result: found, seconds } = timed(coach({ army, enemy, arena, bagua, seed }));
    const isLegal = found && !lineUpRefusal(found.army, 0, arena, { kind: 'bagua', bagua });
    return {
      seconds,
      turned: isLegal && playLevel(id, found.army).winner === 0,
      changes: found?.changes.length,
    };
  });
}

function duel(strength, limit, seed) {
  const arena = arenaFor(limit);
  const army = randomArmy(chanceFor(seed, 'duel'), fieldFor(0, arena, limit));
  const { result: found, seconds } = timed(opponent({ army, limit, strength, seed }));
  return { seconds, won: simulate([...army, ...found], arena).winner === 1 };
}

export default function searches() {
  const all = LEVELS.flatMap(lessons);
  const turned = all.filter((lesson) => lesson.turned);
  const seconds = all.map((lesson) => lesson.seconds);
  const changes = turned.map((lesson) => lesson.changes);
  printTable(
    ['Coach', 'Median', '90th percentile', 'Most'],
    [
      ['Processor seconds', ...[0.5, 0.9, 1].map((share) => percentile(seconds, share).toFixed(2))],
      ['Units changed', ...[0.5, 0.9, 1].map((share) => percentile(changes, share))],
    ],
  );

  const duels = STRENGTHS.map((strength) =>
    times(DUELS, (seed) => duel(strength, { kind: 'bagua', bagua: 1000 + 500 * (seed % 4) }, seed)),
  );
  const rates = duels.map((fights) => shareOf(fights, (fight) => fight.won));
  printTable(
    ['Opponent', 'Beats a random army', 'Median seconds', 'Seconds against 250 units'],
    STRENGTHS.map((strength, i) => [
      strength,
      percent(rates[i]),
      median(duels[i].map((fight) => fight.seconds)).toFixed(2),
      duel(strength, { kind: 'sandbox' }, 1).seconds.toFixed(2),
    ]),
  );

  printTargets([
    {
      target: 'The coach turns at least 90% of losses into a win',
      measured: `${turned.length} of ${all.length}`,
      holds: turned.length >= 0.9 * all.length,
    },
    {
      target: 'It takes a median of under 2 s',
      measured: `${median(seconds).toFixed(2)} s`,
      holds: median(seconds) < 2,
    },
    {
      target: 'The strongest opponent beats random armies of equal cost in 90% of fights',
      measured: percent(rates.at(-1)),
      holds: rates.at(-1) >= 0.9,
    },
  ]);
}
