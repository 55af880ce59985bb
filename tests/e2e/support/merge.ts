import { suggest } from '../../../src/lib/merge/bot';
import { newGame, play, timeline } from '../../../src/lib/merge/rules';
import { playOn, randomMove } from '../../unit/merge/games';
import { counter, expect, saved } from './test';

export const cell = (page, index) => page.locator(`button[data-cell="${index}"]`);
export const hand = (page) => page.getByTestId('hand');
export const status = (page) => page.getByTestId('status');
export const result = (page) => page.getByTestId('result');

/** Taps a button behind a result's “More”. */
export async function fromMore(page, name) {
  await page.getByTestId('more').tap();
  await page.getByRole('dialog').getByRole('button', { name, exact: true }).tap();
}

export const practice = (position) => `merge/play/?position=${encodeURIComponent(position)}`;

/** Waits for the board, and for what loads after it. */
export async function playable(page) {
  await expect(status(page).or(result(page))).toBeAttached();
  await saved(page);
}

export async function openMerge(page, path = 'merge/play/') {
  await page.goto(path);
  await playable(page);
}

export async function reloadMerge(page) {
  await saved(page);
  await page.reload();
  await playable(page);
}

/** The symbol on each cell, in reading order. */
export const boardOf = (page) =>
  page.locator('button[data-cell]').evaluateAll((cells) => cells.map((cell) => cell.dataset.piece).join(''));

/** All that a player can see of the game. */
export const seen = async (page) => ({
  board: await boardOf(page),
  hand: await hand(page).getAttribute('data-piece'),
  score: await counter(page, 'score'),
  steps: await counter(page, 'steps'),
  coins: await counter(page, 'coins'),
});

/** The first cell that the hand can go on, or 0 for the plate if there is none. Null once the game is over. */
const legalCell = (page) =>
  page.evaluate(() => {
    if (document.querySelector('.tools .primary, [data-testid="result"]')) return null;
    const bomb = document.querySelector('[data-testid="hand"]').dataset.piece === 'b';
    const cells = [...document.querySelectorAll('button[data-cell]')];
    return Math.max(
      0,
      cells.findIndex(({ dataset }, index) => index > 0 && (dataset.piece === '.') !== bomb),
    );
  });

export async function centreOf(page, index) {
  const { x, y, width, height } = await cell(page, index).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A deliberate tap: on the place of the last one, it waits until it would not be half of a double tap. */
export async function tapCell(page, index) {
  const point = await centreOf(page, index);
  await page.waitForFunction(({ x, y }) => !document.elementFromPoint(x, y).closest('[data-shield]'), point);
  await page.touchscreen.tap(point.x, point.y);
}

/** Makes `count` moves, or plays to the end, each by `choose`. */
export async function playMoves(page, count = Infinity, choose = tapCell) {
  await hand(page).or(result(page)).first().waitFor({ state: 'attached' });
  for (let made = 0, index; made < count && (index = await legalCell(page)) !== null; made++)
    await choose(page, index);
}

/** The game after the bot's first `count` moves, and the cell of each. */
export function botGame(mode, seed, count = Infinity) {
  let game = newGame(mode, seed);
  const cells = [];
  while (!game.over && cells.length < count) {
    const move = suggest(game);
    cells.push(move.cell ?? 0);
    game = play(game, move).game;
  }
  return { game, cells };
}

/** A finished classic game that starts well and ends at random, so that a review has much to say. */
export const carelessGame = () => playOn(botGame('classic', 21, 120).game, randomMove(1));

/** A finished game, one step before its end. */
export const almostOver = (game) => timeline(game).at(-2);

/** The part that holds `game`, for `seedSave`. */
export const savedPart = ({ mode, seed, log, score }) => ({
  [`merge.${mode}`]: { seed, log, paid: Math.floor(score / 100), undoable: false, counts: true, toBeat: 0 },
});
