// The balance of the five elements, from seeded fights of random armies at equal cost.
import { fieldFor, randomArmy, scatter } from '../../src/lib/battle/bot/armies';
import { ARENA, ELEMENT_ORDER, ELEMENTS, mirrored, RULES, simulate } from '../../src/lib/battle/rules';
import { chanceFor } from '../../src/lib/core/chance';
import { shareOf, spiritsOf, times } from '../fixtures/battle-armies';
import { median, percent, percentile, printTable, printTargets } from './report';

// The least that buys a whole number of each element, so one-element armies cost exactly the same.
const EVEN_BAGUA = 3000;
const DUELS = 60;
const FIGHTS = 300;
const PAIRINGS = 80;
const MOVES = 20;

const field = (side, bagua) => fieldFor(side, ARENA, { kind: 'bagua', bagua });

export default function balance() {
  const chance = chanceFor(1, 'balance');
  const army = (side, bagua, elements = ELEMENT_ORDER) =>
    randomArmy(chance, field(side, bagua), spiritsOf(elements));
  const winner = (lower, upper) => simulate([...lower, ...upper]).winner;

  const wins = Object.fromEntries(ELEMENT_ORDER.map((element) => [element, {}]));
  ELEMENT_ORDER.forEach((a, i) => {
    for (const b of ELEMENT_ORDER.slice(i + 1)) {
      const winners = times(DUELS, () => winner(army(0, EVEN_BAGUA, [a]), army(1, EVEN_BAGUA, [b])));
      wins[a][b] = shareOf(winners, (side) => side === 0);
      wins[b][a] = shareOf(winners, (side) => side === 1);
    }
  });
  const overall = ELEMENT_ORDER.map((a) => Object.values(wins[a]).reduce((sum, rate) => sum + rate) / 4);
  printTable(
    ['Wins against', ...ELEMENT_ORDER, 'all four'],
    ELEMENT_ORDER.map((a, i) => [
      a,
      ...ELEMENT_ORDER.map((b) => (a === b ? '' : percent(wins[a][b]))),
      percent(overall[i]),
    ]),
  );

  const overcoming = Math.min(...ELEMENT_ORDER.map((a) => wins[a][ELEMENTS[a].overcomes]));
  const mixed = shareOf(
    times(FIGHTS, (i) => winner(army(0, EVEN_BAGUA), army(1, EVEN_BAGUA, [ELEMENT_ORDER[i % 5]]))),
    (side) => side === 0,
  );
  const draws = times(FIGHTS, () => army(0, 1500)).filter((units) => winner(units, mirrored(units)) === null);
  const turned = times(PAIRINGS, () => [army(0, 1000), army(1, 1000)]).filter(([lower, upper]) => {
    const first = winner(lower, upper);
    const elements = lower.map((unit) => unit.element);
    return times(MOVES, () => scatter(chance, field(0, 1000), spiritsOf(elements))).some(
      (moved) => winner(moved, upper) !== first,
    );
  });
  const seconds = times(
    FIGHTS,
    () => simulate([...army(0, 1000), ...army(1, 1000)]).ticks / RULES.ticksPerSecond,
  );
  const brisk = shareOf(seconds, (length) => length >= 10 && length <= 40);
  const [shortest, longest] = [0, 1].map((end) => percentile(seconds, end).toFixed(0));

  printTargets([
    {
      target: 'An element beats the one it overcomes in at least 90% of fights',
      measured: `${percent(overcoming)} at worst`,
      holds: overcoming >= 0.9,
    },
    {
      target: 'Each element wins 40–60% against the other four together',
      measured: `${percent(Math.min(...overall))} to ${percent(Math.max(...overall))}`,
      holds: overall.every((rate) => rate >= 0.4 && rate <= 0.6),
    },
    {
      target: 'Random mixed armies beat one-element armies in at least 65%',
      measured: percent(mixed),
      holds: mixed >= 0.65,
    },
    {
      target: 'A mirrored fight is a draw',
      measured: `${draws.length} of ${FIGHTS}`,
      holds: draws.length === FIGHTS,
    },
    {
      target: "Moving only one side's units can change the winner of most even pairings",
      measured: `${turned.length} of ${PAIRINGS}`,
      holds: turned.length > PAIRINGS / 2,
    },
    {
      target: 'At least 95% of fights of 1,000 bagua a side last 10–40 s',
      measured: `${percent(brisk)}; ${shortest}–${longest} s, median ${median(seconds).toFixed(0)}`,
      holds: brisk >= 0.95,
    },
  ]);
}
