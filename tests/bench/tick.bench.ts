// What fights cost beside the release's engine, and what a tick costs as armies grow at equal density.
import { fieldFor, randomArmy } from '../../src/lib/battle/bot';
import { LEVELS } from '../../src/lib/battle/campaign';
import { ELEMENTS_2 } from '../../src/lib/battle/content';
import { arenaFor, simulate } from '../../src/lib/battle/rules';
import * as engine from '../../src/lib/battle/rules/engine';
import { chanceFor } from '../../src/lib/core/chance';
import { fullField, processorTime, times } from '../fixtures/battle-armies';
import { importReleased, RELEASE } from './release';
import { median, printTable, printTargets } from './report';

const SIZES = [20, 200, 500, 2000];
const ROUNDS = 7;
const SANDBOX = { kind: 'sandbox' };

/** The sandbox's floor holds 500 units; other floors keep its shape and its room for each unit. */
function battleOf(units, ruleset) {
  const scale = Math.sqrt(units / 500);
  const { width, height } = arenaFor(SANDBOX);
  const arena = { width: 2 * Math.round((width / 2) * scale), height: 2 * Math.round((height / 2) * scale) };
  const chance = chanceFor(units, 'tick');
  const army = (side) => randomArmy(chance, { ...fieldFor(side, arena, SANDBOX, ruleset), units: units / 2 });
  return { arena, placements: [...army(0), ...army(1)] };
}

const levelBattle = (level) => ({
  arena: level.arena,
  placements: [...randomArmy(chanceFor(level.id, 'tick'), fullField(level)), ...level.enemy],
});

/** Milliseconds a tick, from setting up to the end of each fight. */
function costOf(play, battles) {
  const { result, seconds } = processorTime(() =>
    battles.map(({ placements, arena }) => play(placements, arena)),
  );
  return (seconds * 1000) / result.reduce((total, { ticks }) => total + ticks, 0);
}

/** The cost of a tick at 200 and at 2,000 units, when half of them are specialists. The two sizes take turns. */
function costsWithAbilities() {
  const play = (placements, arena) => engine.simulate({ ruleset: ELEMENTS_2, placements, arena });
  const sets = [200, 2000].map((units) => Array(Math.ceil(400 / units)).fill(battleOf(units, ELEMENTS_2)));
  const rounds = times(ROUNDS + 1, () => sets.map((battles) => costOf(play, battles))).slice(1);
  return sets.map((_, i) => median(rounds.map((round) => round[i])));
}

export default async function tick() {
  const released = await importReleased('src/lib/battle/rules/index.ts');
  const sets = {
    'Every level': LEVELS.map(levelBattle),
    // Small fights are repeated, so that each timing is long enough to trust.
    ...Object.fromEntries(
      SIZES.map((units) => [`${units} units`, Array(Math.ceil(400 / units)).fill(battleOf(units))]),
    ),
  };
  // The two engines take turns, so that a busy moment falls on both. The first round only warms them up.
  const rounds = times(ROUNDS + 1, () =>
    Object.values(sets).map((battles) => [costOf(simulate, battles), costOf(released.simulate, battles)]),
  ).slice(1);
  const rows = Object.keys(sets).map((name, i) => ({
    name,
    cost: median(rounds.map((round) => round[i][0])),
    before: median(rounds.map((round) => round[i][1])),
    ratio: median(rounds.map((round) => round[i][0] / round[i][1])),
  }));
  printTable(
    ['Fights', 'ms a tick', `At ${RELEASE}`, 'Ratio'],
    rows.map(({ name, cost, before, ratio }) => [name, cost.toFixed(4), before.toFixed(4), ratio.toFixed(2)]),
  );
  const [few, many] = costsWithAbilities();
  printTable(
    ['With specialists', '200 units', '2000 units'],
    [['ms a tick', few.toFixed(4), many.toFixed(4)]],
  );
  const costAt = (units) => rows.find(({ name }) => name === `${units} units`).cost;
  const atMost = (target, ratio, most) => ({
    target,
    measured: `${ratio.toFixed(2)} times`,
    holds: ratio <= most,
  });
  printTargets([
    atMost(
      `Each set of fights costs at most 1.15 times what it does at ${RELEASE}`,
      Math.max(...rows.map(({ ratio }) => ratio)),
      1.15,
    ),
    atMost('A tick at 2,000 units costs at most 12 times one at 200', costAt(2000) / costAt(200), 12),
    atMost('So does one with specialists', many / few, 12),
  ]);
}
