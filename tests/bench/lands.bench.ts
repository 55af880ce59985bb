// Whether skill pays in each land, and whether they pay alike. Nobody buys, and nothing was tuned on these seeds.
import { suggest } from '../../src/lib/merge/bot';
import { LANDS } from '../../src/lib/merge/content/lands';
import { coinsAt, gridOf, play, starsAt, startGame } from '../../src/lib/merge/rules';
import { greedy, random } from './merge-players';
import { median, percent, printTable, printTargets } from './report';

const SEEDS = Array.from({ length: 200 }, (_, i) => i + 1);

function measure(rules, choose, seeds) {
  const [mode] = Object.keys(rules.modes);
  let thinking = 0;
  const games = seeds.map((seed) => {
    let game = startGame(rules, mode, seed);
    let raised = false;
    while (!game.over) {
      const start = performance.now();
      const move = choose(game);
      thinking += performance.now() - start;
      const played = play(game, move);
      if (!played.ok) throw new Error(`A move was refused in ${mode} game ${seed}: ${played.reason}`);
      game = played.game;
      raised ||= gridOf(rules).cellsOf(game.board, rules.land.landmark).length > 0;
    }
    return { ...game, raised };
  });
  const total = (of) => games.reduce((sum, game) => sum + of(game), 0);
  return {
    score: median(games.map(({ score }) => score)),
    steps: median(games.map(({ turns }) => turns)),
    raised: total(({ raised }) => raised) / games.length,
    stars: [1, 2, 3].map(
      (stars) => total(({ score }) => starsAt(rules, mode, score) >= stars) / games.length,
    ),
    coins: total(({ score }) => coinsAt(rules, score)) / total(({ turns }) => turns),
    perMove: thinking / total(({ log }) => log.length),
  };
}

export function measureLands(lands, seeds) {
  const results = lands.map((rules) => ({
    id: rules.id,
    random: measure(rules, random, seeds),
    greedy: measure(rules, greedy, seeds),
    bot: measure(rules, suggest, seeds),
  }));
  printTable(
    [
      'Land',
      'Median: random, greedy, bot',
      'Landmark: greedy, bot',
      'Coins a step: greedy, bot',
      'Bot’s steps',
      'Bot’s stars',
      'A hint',
    ],
    results.map(({ id, random, greedy, bot }) => [
      id,
      [random, greedy, bot].map(({ score }) => score).join(', '),
      [greedy, bot].map(({ raised }) => percent(raised)).join(', '),
      [greedy, bot].map(({ coins }) => coins.toFixed(2)).join(', '),
      bot.steps,
      bot.stars.map(percent).join(', '),
      `${bot.perMove.toFixed(2)} ms`,
    ]),
  );
  return results;
}

export default function () {
  const results = measureLands(LANDS, SEEDS);
  const inEach = (target, of, holds) => ({
    target,
    measured: results.map((result) => of(result).toFixed(2)).join(', '),
    holds: results.map(of).every(holds),
  });
  const pay = (player) => {
    const coins = results.map((result) => result[player].coins);
    const spread = Math.max(...coins) / Math.min(...coins);
    return {
      target: `Coins a step within 1.5 ×: ${player}`,
      measured: spread.toFixed(2),
      holds: spread <= 1.5,
    };
  };
  printTargets([
    inEach(
      'Greedy scores 3 × random',
      ({ greedy, random }) => greedy.score / random.score,
      (times) => times >= 3,
    ),
    inEach(
      'The bot scores 1.4 × greedy',
      ({ bot, greedy }) => bot.score / greedy.score,
      (times) => times >= 1.4,
    ),
    inEach(
      'The bot raises the landmark in 40–70%',
      ({ bot }) => bot.raised,
      (share) => share >= 0.4 && share <= 0.7,
    ),
    inEach(
      'Greedy raises it in under 15%',
      ({ greedy }) => greedy.raised,
      (share) => share < 0.15,
    ),
    pay('bot'),
    pay('greedy'),
    inEach(
      'A hint takes under 10 ms',
      ({ bot }) => bot.perMove,
      (ms) => ms < 10,
    ),
  ]);
}
