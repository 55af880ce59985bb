import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { readBackupText } from '../../src/lib/save/backup';
import {
  botGame,
  boardOf,
  openMerge,
  playMoves,
  reloadMerge,
  savedPart,
  seen,
  tapCell,
} from './support/merge';
import { readRecord, seedSave, writeRecord } from './support/record';
import { button, counter, expect, saved, test, visit } from './support/test';

const expectSteps = (page, steps) =>
  expect(page.getByTestId('steps')).toHaveAttribute('data-value', `${steps}`);
const alert = (page) => page.getByRole('alert');

test('two pages make 50 moves in turn, follow each other, and pay once', async ({ page, context }) => {
  const { game, cells } = botGame('classic', 5, 50);
  await seedSave(page, savedPart(botGame('classic', 5, 0).game));
  const pages = [page, await context.newPage()];
  for (const each of pages) await openMerge(each);

  for (const [turn, cell] of cells.entries()) {
    const [mover, watcher] = turn % 2 ? pages : pages.toReversed();
    await tapCell(mover, cell);
    await saved(mover);
    const now = await seen(mover);
    await expect.poll(() => seen(watcher), { intervals: [10, 50] }).toEqual(now);
  }
  expect((await readRecord(page)).parts['merge.classic'].log).toBe(game.log);
  for (const each of pages) expect(await counter(each, 'coins')).toBe(Math.floor(game.score / 100));
});

test('a page that has heard nothing cannot overwrite newer progress', async ({ page, context }) => {
  const { game, cells } = botGame('classic', 5, 20);
  await seedSave(page, savedPart(botGame('classic', 5, 0).game));
  const stale = await context.newPage();
  await stale.addInitScript(() => delete window.BroadcastChannel);
  await openMerge(stale);
  await openMerge(page);
  for (const cell of cells) await tapCell(page, cell);
  await saved(page);

  await expectSteps(stale, 150);
  await playMoves(stale, 1);
  await expect.poll(() => seen(stale)).toEqual(await seen(page));
  await saved(stale);
  expect((await readRecord(page)).parts['merge.classic'].log).toBe(game.log);
});

test('with the quota full the game plays on, says so, and saves when there is room', async ({
  page,
  context,
  site,
}) => {
  // Padding that does not compress, so that each write needs real room.
  await seedSave(page, { padding: randomBytes(400_000).toString('hex') });
  const session = await context.newCDPSession(page);
  const { origin } = new URL(site.url);
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await page.goto('merge/play/');
  await expect(page.locator('button[data-cell]')).toHaveCount(36);
  await expect(async () => {
    await playMoves(page, 1);
    await expect(alert(page)).toContainText('storage is full', { timeout: 1000 });
  }).toPass();
  await playMoves(page, 2);
  const played = await seen(page);
  expect(played.steps).toBeLessThan(149);

  await session.send('Storage.overrideQuotaForOrigin', { origin });
  await expect(alert(page)).toHaveCount(0);
  await reloadMerge(page);
  expect(await seen(page)).toEqual(played);
});

for (const [kind, breakStorage] of Object.entries({
  missing: () => Object.defineProperty(window, 'indexedDB', { value: undefined, configurable: true }),
  blocked: () =>
    Object.defineProperty(window, 'indexedDB', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
      configurable: true,
    }),
  hanging: () =>
    Object.defineProperty(window, 'indexedDB', { value: { open: () => ({}) }, configurable: true }),
})) {
  test(`with storage ${kind} the game plays, offers a backup, and saves once it can`, async ({ page }) => {
    await page.addInitScript(
      `window.realStorage = indexedDB; if (!sessionStorage.mended) (${breakStorage})()`,
    );
    await page.goto('merge/play/');
    await expect(alert(page)).toContainText('Progress is not being saved');
    await playMoves(page, 4);
    await expectSteps(page, 146);

    await button(page, 'Back up').tap();
    const download = page.waitForEvent('download');
    await button(page, 'Save a file').tap();
    const { backup } = readBackupText(readFileSync(await (await download).path(), 'utf8'));
    expect(backup.parts['merge.classic'].log).toHaveLength(4);
    expect((await download).suggestedFilename()).toMatch(/-partial\.json$/);
    await expect(page.getByRole('dialog')).toContainText('only what you have played on this visit');
    await page.keyboard.press('Escape');

    const board = await boardOf(page);
    await page.evaluate(() => {
      sessionStorage.mended = true;
      Object.defineProperty(window, 'indexedDB', { value: window.realStorage });
    });
    await expect(alert(page)).toHaveCount(0);
    await reloadMerge(page);
    expect(await boardOf(page)).toBe(board);
  });
}

test('with storage unreadable and nothing played, no empty backup is offered', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await page.goto('settings/');
  await expect(page.getByText('there is nothing to back up')).toBeVisible();
  for (const name of ['Save a file', 'Copy as text']) await expect(button(page, name)).toBeDisabled();
});

test('a connection that drops without a word is opened again', async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      window.connection = this;
      return transaction.apply(this, args);
    };
  });
  await openMerge(page);
  await page.evaluate(() => window.connection.close());
  await playMoves(page, 2);
  await reloadMerge(page);
  await expectSteps(page, 148);
});

test('a record of garbage is announced once, and kept as a copy', async ({ page }) => {
  await writeRecord(page, '\0garbage');
  await visit(page, 'merge/play/');
  await expect(page.getByRole('dialog')).toContainText('The save as a whole could not be read');
  await button(page, 'Carry on').tap();
  await reloadMerge(page);
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await visit(page, 'settings/');
  const download = page.waitForEvent('download');
  await button(page, 'Save it').tap();
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8'))[0].value).toBe('\0garbage');

  await button(page, 'Discard it').tap();
  await expect(page.getByRole('dialog')).toContainText('gone for good');
  await page.getByTestId('confirm').tap();
  await expect(button(page, 'Save it')).toHaveCount(0);
});

test('a bad game in progress does not cost the purse or the best score', async ({ page }) => {
  const bad = { ...savedPart(botGame('classic', 5, 3).game)['merge.classic'], log: '???' };
  await seedSave(page, { coins: 321, 'merge.classic.best': 9000, 'merge.classic': bad });
  await openMerge(page);
  await expect(page.getByRole('dialog')).toContainText('a Merge Village game');
  await button(page, 'Carry on').tap();
  await saved(page);
  expect(await counter(page, 'coins')).toBe(321);
  expect((await readRecord(page)).parts).toMatchObject({
    'merge.classic.best': 9000,
    copies: [{ part: 'merge.classic', value: bad }],
  });
});

test('a newer version’s record is left alone until the player chooses, and then kept', async ({ page }) => {
  const newer = { format: 99, stamp: 'future', parts: { coins: 77, pets: ['carp'] } };
  await writeRecord(page, newer);
  await page.goto('merge/play/');
  await expect(alert(page)).toContainText('newer Hezhan');
  await playMoves(page, 2);
  await expectSteps(page, 148);
  expect(await readRecord(page)).toEqual(newer);

  await button(page, 'Options').tap();
  await button(page, 'Carry on with this version').tap();
  await saved(page);
  expect(await readRecord(page)).toMatchObject({
    format: 2,
    parts: { pets: ['carp'], copies: [{ value: newer }] },
  });
  expect(await counter(page, 'coins')).toBeGreaterThanOrEqual(77);
});

test('a game of an unknown ruleset is called newer, not damaged, and is never lost', async ({ page }) => {
  const game = { ...savedPart(botGame('classic', 5, 3).game)['merge.classic'], ruleset: 'unheard-of-9' };
  const record = { format: 2, stamp: 'future', parts: { coins: 77, 'merge.classic': game } };
  await writeRecord(page, record);
  await page.goto('merge/play/');
  await expect(alert(page)).toContainText('newer Hezhan');
  await playMoves(page, 2);
  await expectSteps(page, 148);
  expect(await readRecord(page)).toEqual(record);

  await button(page, 'Options').tap();
  await button(page, 'Carry on with this version').tap();
  await saved(page);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect((await readRecord(page)).parts.copies).toMatchObject([{ cause: 'newer', value: game }]);
});
