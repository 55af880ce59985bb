// What `suggest` scores in each mode, without the shop. The bot's weights were not tuned on these seeds.
import { review, suggest } from '../../src/lib/merge/bot';
import { MODES, newGame, play, starsFor } from '../../src/lib/merge/rules';
import { median, percent, percentile, printTable, printTargets } from './report';

const GAMES = { classic: 200, cats: 60, endless: 30 };
/** The piece that each mode brings into reach. */
const GOALS = { classic: ['6', 'pavilion'], cats: ['t', 'temple'], endless: ['7', 'palace'] };

function playGame(mode, seed) {
  let game = newGame(mode, seed);
  const made = new Set();
  const times = [];
  while (!game.over) {
    const start = performance.now();
    const move = suggest(game);
    times.push(performance.now() - start);
    const played = play(game, move);
    if (!played.ok) throw new Error(`The bot's move was refused in ${mode} game ${seed}: ${played.reason}`);
    for (const event of played.events) made.add(event.into);
    game = played.game;
  }
  return { game, made, times };
}

function measure(mode) {
  const runs = Array.from({ length: GAMES[mode] }, (_, i) => playGame(mode, i + 1));
  const times = runs.flatMap((run) => run.times);
  return {
    mode,
    games: runs.map(({ game }) => game),
    scores: runs.map(({ game }) => game.score),
    reached: runs.filter(({ made }) => made.has(GOALS[mode][0])).length / runs.length,
    perMove: times.reduce((total, time) => total + time) / times.length,
  };
}

function timeReview(game) {
  const start = performance.now();
  Array.from(review(game));
  return performance.now() - start;
}

export default function () {
  const results = Object.keys(GAMES).map(measure);
  printTable(
    ['Mode', 'Games', 'Score: 10th, median, 90th', 'Median steps', 'Reaches', 'Earns each star', 'A move'],
    results.map(({ mode, games, scores, reached, perMove }) => [
      mode,
      games.length,
      [0.1, 0.5, 0.9].map((share) => percentile(scores, share)).join(', '),
      median(games.map(({ turns }) => turns)),
      `${GOALS[mode][1]} ${percent(reached)}`,
      MODES[mode].stars
        .map((_, star) =>
          percent(scores.filter((score) => starsFor(mode, score) > star).length / scores.length),
        )
        .join(', '),
      `${perMove.toFixed(2)} ms`,
    ]),
  );

  const [classic, , endless] = results;
  const longest = endless.games.reduce((a, b) => (b.turns > a.turns ? b : a));
  printTable(
    ['Review of', 'Moves', 'Time'],
    [classic.games[0], longest].map((game) => [
      game.mode,
      game.log.length,
      `${timeReview(game).toFixed(0)} ms`,
    ]),
  );

  const score = median(classic.scores);
  printTargets([
    { target: 'Classic median of 22,000 or more', measured: score, holds: score >= 22_000 },
    {
      target: 'Under 10 ms a move',
      measured: `${classic.perMove.toFixed(2)} ms`,
      holds: classic.perMove < 10,
    },
  ]);
}
