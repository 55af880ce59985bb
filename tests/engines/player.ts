// What a player does, in terms of a driver alone.
import { expect } from '@playwright/test';
import { ARENA } from '../../src/lib/battle/rules';

export const mark = (name) => `[data-testid="${name}"]`;
const SAVED = '[data-saved="true"]';

const isThere = (driver, selector) =>
  driver.evaluate((selector) => !!document.querySelector(selector), selector);

export const waitFor = (driver, selector, timeout) =>
  expect.poll(() => isThere(driver, selector), { message: `${selector} appears`, timeout }).toBe(true);

export const saved = (driver) => waitFor(driver, SAVED);

export const expectCounter = (driver, name, value) => waitFor(driver, `${mark(name)}[data-value="${value}"]`);

export async function counter(driver, name) {
  await waitFor(driver, mark(name));
  return driver.evaluate((selector) => Number(document.querySelector(selector).dataset.value), mark(name));
}

export async function visit(driver, url) {
  await driver.goto(url);
  await saved(driver);
}

export async function reload(driver) {
  await saved(driver);
  await driver.reload();
  await saved(driver);
}

/** The centre and width of an element, once it has stopped moving. */
async function boxOf(driver, selector) {
  await waitFor(driver, selector);
  return driver.evaluate(async (selector) => {
    const element = document.querySelector(selector);
    const measure = () => JSON.stringify(element.getBoundingClientRect());
    for (let before; before !== (before = measure());) await new Promise(requestAnimationFrame);
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2, width };
  }, selector);
}

export const press = async (driver, selector) => driver.click(await boxOf(driver, selector));

/** All that a player can see of a merge game. */
export async function villageOf(driver) {
  await waitFor(driver, 'button[data-cell="35"]');
  const pieces = (selector) =>
    driver.evaluate(
      (selector) => [...document.querySelectorAll(selector)].map(({ dataset }) => dataset.piece).join(''),
      selector,
    );
  return {
    board: await pieces('button[data-cell]'),
    hand: await pieces(mark('hand')),
    score: await counter(driver, 'score'),
    steps: await counter(driver, 'steps'),
    coins: await counter(driver, 'coins'),
  };
}

/** Puts the hand on the first cell that takes it. */
export async function playMove(driver) {
  const { board, hand, steps } = await villageOf(driver);
  const cell = [...board].findIndex((piece, cell) => cell > 0 && (piece === '.') !== (hand === 'b'));
  await press(driver, `button[data-cell="${cell}"]`);
  await expectCounter(driver, 'steps', steps - 1);
}

export async function deploy(driver, army) {
  for (const [placed, { element, x, y }] of army.entries()) {
    const card = `button[data-element="${element}"]`;
    const chosen = `${card}[aria-pressed="true"]`;
    if (!(await isThere(driver, chosen))) await press(driver, card);
    await waitFor(driver, chosen);
    const floor = await boxOf(driver, mark('arena'));
    const scale = floor.width / ARENA.width;
    await driver.click({ x: floor.x + x * scale, y: floor.y + y * scale });
    await expectCounter(driver, 'units', placed + 1);
  }
}
