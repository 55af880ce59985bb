// How hard each puzzle is for players who do not plan, and how long its slowest hint takes.
import { describe } from '../../scripts/puzzles/candidates';
import { gameAfter, greedySolves, placements, prove, randomShare } from '../../scripts/puzzles/grade';
import { explore } from '../../src/lib/merge/bot/solver';
import { bookOf, puzzleById, PUZZLES, startPuzzle } from '../../src/lib/merge/puzzles';
import { openMerge } from '../e2e/support/merge';
import { seedSave } from '../e2e/support/record';
import { CPU_SLOWDOWN, ms, openPhone, RUNS, slowDown, withBrowser } from './phone';
import { median, percent, printTable, printTargets } from './report';

const RANDOM_GAMES = 2000;
/** Placements tried are only a rough guide to time, so many are timed. */
const HINTS_TIMED = 12;

/** The placements that a hint tries in `game`. */
function workOfHint(game) {
  let work = 0;
  for (const { over } of explore(game)) if ((work++, over === 'solved')) break;
  return work;
}

/** Of the start and every position one step in, the one whose hint is the most work. */
function hardestHint(start) {
  const hands = [start, ...gameAfter(start, { kind: 'plate' })];
  const stepIn = hands.flatMap((game) => placements(game).flatMap((move) => gameAfter(game, move)));
  return [...hands, ...stepIn]
    .map((game) => ({ game, work: workOfHint(game) }))
    .reduce((hardest, next) => (next.work > hardest.work ? next : hardest));
}

/** Runs in the page: the time from a tap on Hint to its painted answer, and the worker's part of that. */
function timeHint() {
  return new Promise((resolve) => {
    const tapped = performance.now();
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      const asked = performance.now();
      this.addEventListener('message', async () => {
        const worker = performance.now() - asked;
        resolve({ worker, whole: (await window.afterPaint()) - tapped });
      });
      postMessage.call(this, request);
    };
    document.querySelector('[data-testid="hint"]').click();
  });
}

/** Chromium slows only the page, so all the time that the worker has the request is multiplied here. */
async function slowedHint(browser, site, { id, game }) {
  const page = await openPhone(browser, site.url);
  await seedSave(page, {
    'village.built': [bookOf(puzzleById(id)).opensWith ?? []].flat(),
    'merge.puzzles.attempts': { [id]: { log: game.log, paid: 0 } },
  });
  await openMerge(page, `merge/puzzles/?puzzle=${id}`);
  await slowDown(page);
  const { whole, worker } = await page.evaluate(timeHint);
  await page.context().close();
  return whole + (CPU_SLOWDOWN - 1) * worker;
}

export default async function () {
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

  const hardest = results.toSorted((a, b) => b.work - a.work).slice(0, HINTS_TIMED);
  await withBrowser(async ({ browser, site }) => {
    const targets = [];
    for (const result of hardest) {
      const times = [];
      for (let run = 0; run < RUNS; run++) times.push(await slowedHint(browser, site, result));
      targets.push({
        target: `The slowest hint of “${result.id}” within a second on a slowed phone`,
        measured: ms(median(times)),
        holds: median(times) <= 1000,
      });
    }
    printTargets(targets);
  });
}
