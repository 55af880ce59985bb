// The coach on lost campaign fights, and what it names as their causes.
import { causeOfLoss, coach } from '../../src/lib/battle/bot';
import { randomArmy } from '../../src/lib/battle/bot/armies';
import { ECONOMY, isTooLittle, playLevel } from '../../src/lib/battle/campaign';
import { lineUpRefusal } from '../../src/lib/battle/rules/engine';
import { chanceFor } from '../../src/lib/core/chance';
import { finish, fullBudget, processorTime, times } from '../fixtures/battle-armies';
import { fieldByThen, RECUT } from '../fixtures/battle-campaign';
import { median, percentile, printTable, printTargets } from './report';

const LOSSES_PER_LEVEL = 3;

/** A random full-budget army loses, and the coach has what that loss leaves. */
function lessons(level) {
  const { id, ruleset, enemy, arena, knownWin } = level;
  const chance = chanceFor(id, 'losses');
  const field = fieldByThen(level);
  const bagua = fullBudget(id) - ECONOMY.loss;
  if (isTooLittle(level, bagua)) return [];
  return times(LOSSES_PER_LEVEL, (seed) => {
    let army;
    do army = randomArmy(chance, field);
    while (playLevel(id, army, 2).winner !== 1);
    const request = { ruleset, kinds: field.kinds, army, enemy, arena, bagua, knownWin, seed };
    const { result: found, seconds } = processorTime(() => finish(coach(request)));
    const isLegal = found && !lineUpRefusal(ruleset, found.army, 0, arena, { kind: 'bagua', bagua });
    return {
      seconds,
      turned: isLegal && playLevel(id, found.army, 2).winner === 0,
      changes: found?.changes.length,
      cause: causeOfLoss({ ruleset, placements: [...army, ...enemy], arena }).type,
    };
  });
}

export default function coaching() {
  const all = RECUT.flatMap(lessons);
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
  const causes = [...new Set(all.map(({ cause }) => cause))];
  printTable(
    ['Cause', ...causes],
    [['Losses', ...causes.map((type) => all.filter(({ cause }) => cause === type).length)]],
  );

  printTargets([
    {
      target: 'After one loss, each level still has a known win',
      measured: `${all.length / LOSSES_PER_LEVEL} of ${RECUT.length}`,
      holds: all.length === LOSSES_PER_LEVEL * RECUT.length,
    },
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
  ]);
}
