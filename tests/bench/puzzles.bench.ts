// How hard each puzzle is for players who do not plan, and how long its slowest hint takes.
import { describe } from '../../scripts/puzzles/candidates';
import { gameAfter, greedySolves, placements, prove, randomShare } from '../../scripts/puzzles/grade';
import { explore } from '../../src/lib/merge/bot/solver';
import { PUZZLES, startPuzzle } from '../../src/lib/merge/puzzles';
import { percent, printTable, printTargets } from './report';

const RANDOM_GAMES = 2000;

/** The placements that a hint tries in `game`. */
function workOfHint(game) {
  let work = 0;
  for (const { over } of explore(game)) if ((work++, over === 'solved')) break;
  return work;
}

/** Of the start and every position one step in, the one whose hint is the most work. */
export function hardestHint(start) {
  const hands = [start, ...gameAfter(start, { kind: 'plate' })];
  const stepIn = hands.flatMap((game) => placements(game).flatMap((move) => gameAfter(game, move)));
  return [...hands, ...stepIn]
    .map((game) => ({ game, work: workOfHint(game) }))
    .reduce((hardest, next) => (next.work > hardest.work ? next : hardest));
}

export default function () {
  const results = PUZZLES.map(({ id, par }) => {
    const start = startPuzzle(id);
    const { solutions } = prove(start);
    return {
      id,
      par,
      solutions,
      random: randomShare(start, RANDOM_GAMES),
      greedy: greedySolves(start),
      ...hardestHint(start),
    };
  });
  printTable(
    ['Puzzle', 'Par', 'Solutions', 'Random', 'Greedy', 'Hint’s work', 'A solution'],
    results.map(({ id, par, solutions, random, greedy, work }) => [
      id,
      par,
      solutions.length,
      percent(random),
      greedy ? 'solves' : '',
      work,
      describe(solutions[0]),
    ]),
  );
  const hard = results.slice(-15);
  const luckiest = Math.max(...hard.map(({ random }) => random));
  const greedy = hard.filter(({ greedy }) => greedy).length;
  printTargets([
    {
      target: 'Random play solves each of the last 15 at most 1%',
      measured: percent(luckiest),
      holds: luckiest <= 0.01,
    },
    { target: 'Greedy merging solves none of them', measured: greedy, holds: greedy === 0 },
  ]);
}
