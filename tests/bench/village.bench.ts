// How long the village takes to build. Each player plays whole games, by turns on the classic board and in each open
// land, buys nothing in the shop, and builds as soon as the purse allows. Puzzles and battles pay nothing here.
import { chanceFor } from '../../src/lib/core/chance';
import { suggest } from '../../src/lib/merge/bot';
import { rulesetFor } from '../../src/lib/merge/content';
import { LANDS } from '../../src/lib/merge/content/lands';
import { coinsAt, startGame } from '../../src/lib/merge/rules';
import { BUILDINGS } from '../../src/lib/village/buildings';
import { nearest, onOffer, refusalOf } from '../../src/lib/village/offers';
import { playOn } from '../unit/merge/games';
import { greedy, random } from './merge-players';
import { median, percent, printTable, printTargets } from './report';

const GAMES_A_DAY = 2.5;
const FIRST_GAMES = 200;

/** How each plays, and how many villages it builds. */
const PLAYERS = { greedy: [greedy, 20], bot: [suggest, 4] };

function coinsOfGame(mode, seed, choose) {
  const rules = rulesetFor(mode);
  return coinsAt(rules, playOn(startGame(rules, mode, seed), choose).score);
}

const openModes = (built) => [
  'classic',
  ...LANDS.filter(({ land }) => built.includes(land.opensWith)).flatMap(({ modes }) => Object.keys(modes)),
];

/** The player sets their heart on one of the plots on offer, by chance, and saves up for it. */
function buildVillage(choose, village) {
  const built = [];
  const waits = [];
  const choices = [];
  let [coins, games] = [0, 0];
  while (onOffer(built).length > 0) {
    const wish = chanceFor(village, 'wish', built.length).pick(onOffer(built));
    const modes = openModes(built);
    const before = games;
    for (; refusalOf(built, coins, wish); games++)
      coins += coinsOfGame(modes[games % modes.length], village * 1000 + games, choose);
    choices.push(onOffer(built).length);
    waits.push(games - before);
    coins -= wish.price;
    built.push(wish.id);
  }
  return { days: games / GAMES_A_DAY, coinsAGame: (coins + WHOLE_PRICE) / games, waits, choices };
}

const WHOLE_PRICE = BUILDINGS.reduce((sum, { price }) => sum + price, 0);
const numbers = (count) => Array.from({ length: count }, (_, i) => i + 1);

/** The share of first games that pay for a building. */
const firstGamePays = (choose) =>
  numbers(FIRST_GAMES).filter((seed) => coinsOfGame('classic', seed, choose) >= nearest([]).price).length /
  FIRST_GAMES;

export default function () {
  const results = Object.entries(PLAYERS).map(([player, [choose, count]]) => {
    const villages = numbers(count).map((village) => buildVillage(choose, village));
    return { player, villages, days: villages.map(({ days }) => days) };
  });
  printTable(
    ['Player', 'Villages', 'Coins a game', 'Days: least, median, most', 'Longest wait, in games'],
    results.map(({ player, villages, days }) => [
      player,
      villages.length,
      Math.round(median(villages.map(({ coinsAGame }) => coinsAGame))),
      [Math.min(...days), median(days), Math.max(...days)].map(Math.round).join(', '),
      median(villages.map(({ waits }) => Math.max(...waits))),
    ]),
  );

  const [plain] = results;
  const [byChance, byGreed] = [random, greedy].map(firstGamePays);
  const fewest = Math.min(...plain.villages.flatMap(({ choices }) => choices.slice(0, -1)));
  printTargets([
    {
      target: 'A first game pays for a building: greedy (and random)',
      measured: `${percent(byGreed)} (${percent(byChance)})`,
      holds: byGreed === 1,
    },
    { target: 'Two plots or more on offer, until the last', measured: fewest, holds: fewest >= 2 },
    {
      target: `All ${WHOLE_PRICE} coins take the greedy player 25–35 days`,
      measured: median(plain.days).toFixed(1),
      holds: Math.abs(median(plain.days) - 30) <= 5,
    },
  ]);
}
