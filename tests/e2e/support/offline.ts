import { readdirSync } from 'node:fs';
import { playLevel, WINS } from './battle';
import { expectPhase, openRun, runAt } from './expedition';
import { openMerge, playMoves } from './merge';
import { counter, expect, visit } from './test';

/** Every screen's address, read from the source so that a new one cannot be missed. */
export const ROUTES = readdirSync('src/routes', { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => file.endsWith('+page.svelte') && !file.startsWith('not-found'))
  .map((file) => `./${file.replace('+page.svelte', '')}`);

export const readyOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** What tells one screen from another. */
export async function faceOf(page, route) {
  await visit(page, route);
  await expect(page.locator('h1')).toBeAttached();
  return [await page.title(), await page.locator('h1').textContent()];
}

export async function expectAllGamesPlay(page) {
  await openMerge(page);
  const steps = await counter(page, 'steps');
  await playMoves(page, 3);
  await expect(page.getByTestId('steps')).toHaveAttribute('data-value', String(steps - 3));
  expect(await playLevel(page, 1, WINS[1])).toBe('win');

  await openRun(page, runAt(1, 'fight'));
  await page.getByTestId('skip').tap();
  await page.getByTestId('onward').tap();
  await expectPhase(page, 'market');
}
