// What a tick costs as armies grow, at equal density, from the first tick to the end of the fight.
import { randomArmy } from '../../src/lib/battle/bot';
import { startFight, stepFight } from '../../src/lib/battle/rules';
import { chanceFor } from '../../src/lib/core/chance';
import { processorTime } from '../fixtures/battle-armies';
import { median, printTable, printTargets } from './report';

const SIZES = [20, 200, 500, 2000];
const ROUNDS = 5;

/** The sandbox's floor holds 500 units; other floors keep its shape and its room for each unit. */
function battleOf(units) {
  const scale = Math.sqrt(units / 500);
  const arena = { width: 2 * Math.round(360 * scale), height: 2 * Math.round(560 * scale) };
  const chance = chanceFor(units, 'tick');
  const army = (side) => randomArmy(chance, { side, arena, units: units / 2, bagua: Infinity });
  return { arena, placements: [...army(0), ...army(1)] };
}

function millisecondsPerTick({ placements, arena }) {
  const fight = startFight(placements, arena);
  const { seconds } = processorTime(() => {
    while (!fight.outcome) stepFight(fight);
  });
  return (seconds * 1000) / fight.tick;
}

export default function tick() {
  const battles = SIZES.map(battleOf);
  const rounds = Array.from({ length: ROUNDS + 1 }, () => battles.map(millisecondsPerTick)).slice(1);
  const cost = Object.fromEntries(SIZES.map((units, i) => [units, median(rounds.map((round) => round[i]))]));
  printTable(
    ['Units', 'ms a tick'],
    SIZES.map((units) => [units, cost[units].toFixed(3)]),
  );
  const ratio = cost[2000] / cost[200];
  printTargets([
    {
      target: 'A tick at 2,000 units costs at most 15 times one at 200',
      measured: `${ratio.toFixed(1)} times`,
      holds: ratio <= 15,
    },
  ]);
}
