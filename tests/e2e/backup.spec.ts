import { readFileSync } from 'node:fs';
import { MAX_BACKUP_BYTES, readBackupText, writeBackup } from '../../src/lib/save/backup';
import { openMerge, seen } from './support/merge';
import { faceOf, ROUTES } from './support/offline';
import { readRecord, seedSave, writeRecord } from './support/record';
import { button, counter, doubleTap, expect, saved, test, visit } from './support/test';

const RECORD = JSON.parse(readFileSync('tests/fixtures/saves/format-1.record.json', 'utf8'));
const BACKUP = readFileSync('tests/fixtures/saves/format-1.backup.json', 'utf8');

const partsIn = async (page) => (await saved(page), (await readRecord(page)).parts);

async function paste(page, text) {
  await page.getByLabel('Or paste the text').fill(text);
  await button(page, 'Check backup').tap();
}

async function preview(page, parts) {
  await button(page, 'Restore a backup').tap();
  await paste(page, writeBackup({ made: '2027-01-02', parts }));
}

async function restore(page, parts) {
  await preview(page, parts);
  await page.getByTestId('confirm').tap();
  await expect(page.getByText('The backup is restored.')).toBeVisible();
}

const saves = (page) => page.getByRole('list', { name: 'Saves on this device' }).getByRole('listitem');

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
    [
      writeBackup({ made: '2027-01-02', parts: { 'merge.cats': { ruleset: 'unheard-of-9' } } }),
      'newer Hezhan',
    ],
    [BACKUP.replace(/"coins": ?/, '$&9'), 'changed after it was made'],
  ]) {
    await paste(page, text);
    await expect(refusal).toContainText(cause);
  }
  await chooseFile(page, Buffer.from('PK\x03\x04word/document.xml'));
  await expect(refusal).toContainText('That is a document');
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
  expect(parts.settings).toEqual({ ...RECORD.parts.settings, motion: 'system' });
  expect(parts['battle.campaign']).toBeUndefined();
});

test('after a wrong restore and then the right one, the player’s own progress is listed and comes back', async ({
  page,
}) => {
  await page.clock.setFixedTime('2027-03-04T15:06:00');
  await seedSave(page, { coins: 111, 'merge.classic.best': 9000 });
  await visit(page, 'settings/');
  await restore(page, { coins: 222 });
  await restore(page, { coins: 333 });
  await visit(page, 'settings/');
  await expect(saves(page)).toHaveText([
    /In use now\s*Coins\s*333/,
    /Set aside.*Mar.*2027.*:06.*Coins\s*222/s,
    /Set aside.*Mar.*2027.*:06.*Coins\s*111\s*Best\s*9,000/s,
  ]);
  await button(saves(page).last(), 'Switch back').tap();
  await expect(saves(page)).toHaveText([/In use now\s*Coins\s*111/, /333/, /222/]);

  await button(page, 'Erase progress').tap();
  await expect(page.getByRole('dialog')).toContainText('The 2 saves that were set aside go too');
  await page.getByTestId('confirm').tap();
  await expect(page.getByText('Progress erased.')).toBeVisible();
  await expect(saves(page)).toHaveCount(0);
});

test('the preview names the settings that will change, and a kept save that will go', async ({ page }) => {
  const replacedSaves = [5, 4, 3, 2, 1].map((id) => ({
    id,
    at: Date.UTC(2020 + id, 5),
    format: 2,
    parts: { coins: id },
  }));
  await writeRecord(page, { format: 2, stamp: 'seeded', parts: { coins: 6, replacedSaves } });
  await visit(page, 'settings/');
  await preview(page, { settings: { ...RECORD.parts.settings, language: 'zh', theme: 'dark' } });
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('Language, theme and sound will change');
  for (const [name, values] of Object.entries({
    Language: ['Automatic', '简体中文'],
    Theme: ['Automatic', 'Night'],
    Music: ['On', 'Off'],
    Vibration: [],
  }))
    await expect(dialog.getByRole('row', { name }).getByRole('cell')).toHaveText(values);
  await expect(dialog).toContainText(/gone for good.*2021/);
});

test.describe('a double tap', () => {
  test.use({ viewport: { width: 412, height: 780 } });

  test('on Erase progress only asks', async ({ page }) => {
    await seedSave(page, { coins: 12 });
    await visit(page, 'settings/');
    const erase = button(page, 'Erase progress');
    await erase.tap();
    const confirm = await page.getByTestId('confirm').boundingBox();
    await button(page, 'Cancel').tap();
    // Scrolling can bring the button to where the dialog's own Erase appears. This puts it there for certain.
    await erase.evaluate((erase, { x, y, width }) => {
      erase.style.cssText = `position: fixed; left: ${x}px; top: ${y}px; width: ${width}px`;
    }, confirm);
    await doubleTap(page, erase, 200);
    await expect(page.getByRole('dialog')).toBeVisible();
    expect((await partsIn(page)).coins).toBe(12);
  });

  test('on Switch back switches once', async ({ page }) => {
    await seedSave(page, { coins: 12 });
    await visit(page, 'settings/');
    await restore(page, { coins: 34 });
    await doubleTap(page, button(page, 'Switch back'), 200);
    await expect(saves(page)).toHaveText([/In use now\s*Coins\s*12/, /34/]);
  });
});

test('a restore is called done only once it is saved', async ({ page }) => {
  await seedSave(page, { coins: 12 });
  await visit(page, 'settings/');
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await preview(page, { coins: 34 });
  await page.getByTestId('confirm').tap();
  await expect(page.getByText('Not saved yet')).toBeVisible();
  await expect(page.getByText('The backup is restored.')).toHaveCount(0);

  await page.evaluate(() => (window.makeRoom(), document.dispatchEvent(new Event('visibilitychange'))));
  await expect(page.getByText('The backup is restored.')).toBeVisible();
  expect((await readRecord(page)).parts.coins).toBe(34);
});

test('past midnight a backup’s name and its date agree', async ({ page }) => {
  await page.clock.setFixedTime('2027-03-04T23:59:00');
  await seedSave(page, { coins: 12 });
  await visit(page, 'settings/');
  for (const day of ['2027-03-04', '2027-03-05']) {
    const download = page.waitForEvent('download');
    await button(page, 'Save a file').tap();
    const file = await download;
    expect(file.suggestedFilename()).toBe(`hezhan-${day}.json`);
    expect(readBackupText(readFileSync(await file.path(), 'utf8')).backup.made).toBe(day);
    await page.clock.setFixedTime('2027-03-05T00:01:00');
  }
});

test.describe('in WeChat, with no download or clipboard', () => {
  test.use({
    userAgent: 'Mozilla/5.0 (Linux; Android 13; wv) Chrome/116.0 Mobile Safari/537.36 MicroMessenger/8.0.49',
  });

  test('the backup is text to copy by hand, and restores', async ({ page }) => {
    await page.addInitScript(() => delete Navigator.prototype.clipboard);
    await seedSave(page, { coins: 4321 });
    await visit(page, 'settings/');
    await expect(button(page, 'Save a file')).toHaveCount(0);
    await expect(page.getByText('Another browser starts with no progress')).toBeVisible();
    await expect(page.getByTestId('open-in-browser').first()).toBeVisible();
    const text = await page.getByLabel('Copy this text').inputValue();

    await seedSave(page, {});
    await visit(page, 'settings/');
    await button(page, 'Restore a backup').tap();
    await paste(page, text);
    await page.getByTestId('confirm').tap();
    await expect.poll(async () => (await partsIn(page)).coins).toBe(4321);
  });
});
