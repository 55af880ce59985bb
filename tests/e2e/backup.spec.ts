import { readFileSync } from 'node:fs';
import { MAX_BACKUP_BYTES } from '../../src/lib/save/backup';
import { openMerge, seen } from './support/merge';
import { faceOf, ROUTES } from './support/offline';
import { readRecord, seedSave, writeRecord } from './support/record';
import { button, counter, expect, saved, test, visit } from './support/test';

const RECORD = JSON.parse(readFileSync('tests/fixtures/saves/format-1.record.json', 'utf8'));
const BACKUP = readFileSync('tests/fixtures/saves/format-1.backup.json', 'utf8');

const partsIn = async (page) => (await saved(page), (await readRecord(page)).parts);

async function paste(page, text) {
  await page.getByLabel('Or paste the text').fill(text);
  await button(page, 'Check backup').tap();
}

const chooseFile = (page, buffer) =>
  page.locator('input[type=file]').setInputFiles({ name: 'backup.json', mimeType: 'text/plain', buffer });

test('a record of the first format opens on every screen with nothing set aside', async ({ page }) => {
  await writeRecord(page, RECORD);
  for (const route of ROUTES) await faceOf(page, route);
  expect((await partsIn(page)).copies).toBeUndefined();
  await openMerge(page);
  expect(await counter(page, 'coins')).toBe(RECORD.parts.coins);
});

test('a file saved on one device restores on another, after Notepad made it UTF-16', async ({
  page,
  browser,
  site,
}) => {
  await writeRecord(page, RECORD);
  await openMerge(page);
  const game = await seen(page);
  await visit(page, 'settings/');
  const download = page.waitForEvent('download');
  await button(page, 'Save a file').tap();
  const text = readFileSync(await (await download).path(), 'utf8');

  const other = await browser.newPage({ baseURL: site.url });
  await visit(other, 'settings/');
  await button(other, 'Restore a backup').tap();
  const edited = `\uFEFF${JSON.stringify(JSON.parse(text), null, 4).replaceAll('\n', '\r\n')}`;
  await chooseFile(other, Buffer.from(edited, 'utf16le'));
  await other.getByTestId('confirm').tap();
  await saved(other);
  await openMerge(other);
  expect(await seen(other)).toEqual(game);
  await other.close();
});

// Not a unit test, because Node 20 reads Windows-1252 as Latin-1.
test('a file with curly quotes in Windows-1252 restores', async ({ page }) => {
  await visit(page, 'settings/');
  await button(page, 'Restore a backup').tap();
  await chooseFile(page, Buffer.from(BACKUP.replace(/"(.*?)"/g, '\x93$1\x94'), 'latin1'));
  await page.getByTestId('confirm').tap();
  await expect.poll(() => partsIn(page)).toMatchObject(RECORD.parts);
});

test('copied text restores after a preview, and there is a way back', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await seedSave(page, { coins: 4321 });
  await visit(page, 'settings/');
  await button(page, 'Copy as text').tap();
  await expect(button(page, 'Copied')).toBeVisible();
  const text = await page.evaluate(() => navigator.clipboard.readText());

  await seedSave(page, { coins: 12 });
  await visit(page, 'settings/');
  await button(page, 'Restore a backup').tap();
  await paste(page, `my save: ${text.replace(/"(.*?)"/g, '“$1”').replace(/.{20}/g, '$&\n')} keep it!`);
  await expect(page.getByRole('row', { name: /Coins/ }).getByRole('cell')).toHaveText(['12', '4,321']);
  expect((await partsIn(page)).coins).toBe(12);
  await page.getByTestId('confirm').tap();
  await expect.poll(async () => (await partsIn(page)).coins).toBe(4321);

  await visit(page, 'settings/');
  await button(page, 'Switch back').tap();
  await expect.poll(async () => (await partsIn(page)).coins).toBe(12);
});

test('a bad backup is refused with its cause, and changes nothing', async ({ page }) => {
  await seedSave(page, { coins: 12 });
  await visit(page, 'settings/');
  await button(page, 'Restore a backup').tap();
  const refusal = page.getByRole('dialog').getByRole('status');
  for (const [text, cause] of [
    [BACKUP.slice(0, -40), 'cut short'],
    ['{"app":"other"}', 'not a Hezhan backup'],
    [BACKUP.replace(/"format": ?1/, '"format":99'), 'newer Hezhan'],
    [BACKUP.replace(/"coins": ?/, '$&9'), 'changed after it was made'],
  ]) {
    await paste(page, text);
    await expect(refusal).toContainText(cause);
  }
  await chooseFile(page, Buffer.alloc(MAX_BACKUP_BYTES + 1));
  await expect(refusal).toContainText('over the limit of 1 MB');
  expect(await partsIn(page)).toEqual({ coins: 12 });
});

test('erasing asks first, keeps the settings, and reaches a game in another tab', async ({
  page,
  context,
}) => {
  await writeRecord(page, RECORD);
  const game = await context.newPage();
  await openMerge(game);
  await visit(page, 'settings/');
  await button(page, 'Erase progress').tap();
  await button(page, 'Cancel').tap();
  expect((await partsIn(page)).coins).toBe(RECORD.parts.coins);

  await button(page, 'Erase progress').tap();
  await page.getByTestId('confirm').tap();
  await expect.poll(() => seen(game)).toMatchObject({ coins: 0, steps: 150 });
  const parts = await partsIn(page);
  expect(parts.settings).toEqual(RECORD.parts.settings);
  expect(parts['battle.campaign']).toBeUndefined();
});
