// Sound, motion, type and installing: what the app asks of the device.
import sharp from 'sharp';
import { openMerge } from './support/merge';
import { seedSave } from './support/record';
import { button, expect, test, visit } from './support/test';
import { becomeWeChat, WECHAT } from './support/wechat';

const SILENT = { language: 'auto', theme: 'auto', music: false, effects: false, vibration: false };

test('music starts as it is switched on, with no further tap', async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (...when) {
      if (this.context.state === 'running') window.notes++;
      start.apply(this, when);
    };
  });
  await seedSave(page, { settings: SILENT });
  await openMerge(page);
  await button(page, 'Menu').tap();
  expect(await page.evaluate(() => window.notes)).toBe(0);
  await page.getByRole('switch', { name: 'Music' }).tap();
  await expect.poll(() => page.evaluate(() => window.notes)).toBeGreaterThan(0);
});

for (const [motion, onCalmSystem, onLivelySystem] of [
  ['system', 'reduced', 'full'],
  ['full', 'full', 'full'],
  ['reduced', 'reduced', 'reduced'],
]) {
  test(`the motion setting “${motion}” decides whether a dialog rises`, async ({ page }) => {
    await seedSave(page, { settings: { ...SILENT, motion } });
    await openMerge(page);
    await button(page, 'Menu').tap();
    for (const [reducedMotion, expected] of [
      ['reduce', onCalmSystem],
      ['no-preference', onLivelySystem],
    ]) {
      await page.emulateMedia({ reducedMotion });
      await expect(page.locator('html')).toHaveAttribute('data-motion', expected);
      await expect(page.locator('dialog > .sheet')).toHaveCSS(
        'animation-name',
        expected === 'full' ? /rise/ : 'none',
      );
    }
  });
}

/** The faces that the browser really drew an element's own text in. A system's face is "system". */
async function facesOf(page, selector) {
  const session = await page.context().newCDPSession(page);
  const { root } = await session.send('DOM.getDocument');
  await session.send('CSS.enable');
  const { nodeId } = await session.send('DOM.querySelector', { nodeId: root.nodeId, selector });
  const { fonts } = await session.send('CSS.getPlatformFontsForNode', { nodeId });
  return fonts.map(({ familyName, isCustomFont }) => (isCustomFont ? familyName : 'system')).join();
}

for (const [locale, face] of [
  ['en-GB', /^Nunito[^,]*$/],
  ['zh-CN', /^Ma Shan Zheng$/],
  ['zh-TW', /^LXGW WenKai TC$/],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test('a title is drawn in one shipped face', async ({ page }) => {
      for (const route of ['merge/', 'battle/', 'battle/levels/', 'settings/']) {
        await visit(page, route);
        await expect.poll(() => facesOf(page, 'h1'), route).toMatch(face);
      }
    });
  });
}

test('all figures are of one width, in both weights', async ({ page }) => {
  await visit(page, './');
  for (const font of ['400 100px Nunito', '700 100px Nunito']) {
    const [faces, widths] = await page.evaluate(async (font) => {
      const { length } = await document.fonts.load(font);
      const pen = Object.assign(document.createElement('canvas').getContext('2d'), { font });
      const pairs = Array.from({ length: 100 }, (_, pair) => String(pair).padStart(2, '0'));
      return [length, new Set(pairs.map((pair) => pen.measureText(pair).width)).size];
    }, font);
    expect({ faces, widths }).toEqual({ faces: 1, widths: 1 });
  }
});

test('the manifest’s screenshots are as it says, and outside the precache', async ({ request }) => {
  const { screenshots } = await (await request.get('manifest.webmanifest')).json();
  expect(new Set(screenshots.map(({ form_factor }) => form_factor))).toEqual(new Set(['narrow', 'wide']));
  for (const { src, sizes } of screenshots) {
    const { width, height } = await sharp(await (await request.get(src)).body()).metadata();
    expect(`${width}x${height}`).toBe(sizes);
  }
  expect(await (await request.get('service-worker.js')).text()).not.toContain('screenshots/');
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: WECHAT.replace(/ MicroMessenger.*/, ' Safari/604.1') });

  test('the install dialog shows the screenshots while online', async ({ page, context }) => {
    await seedSave(page, { coins: 5 });
    await visit(page, './');
    await button(page, 'Install').tap();
    const pictures = page.getByRole('dialog').locator('img');
    await expect
      .poll(() => pictures.evaluateAll((all) => all.map((one) => one.naturalWidth)))
      .toEqual([585, 585, 585, 585]);
    await context.setOffline(true);
    await expect(pictures).toHaveCount(0);
    await expect(page.getByRole('dialog')).toContainText('Add to Home Screen');
  });
});

test.describe('in WeChat', () => {
  test.use({ userAgent: WECHAT });

  test('home and Settings say how to open a real browser, and offer no install', async ({ page }) => {
    await becomeWeChat(page);
    await seedSave(page, { coins: 5 });
    await visit(page, './');
    await button(page, 'How').tap();
    await expect(page.getByRole('dialog')).toContainText('choose “Open in Browser”');
    await visit(page, 'settings/');
    await expect(page.getByTestId('offline')).toContainText('this app’s own browser');
    await expect(page.getByTestId('open-in-browser').first()).toBeVisible();
    await expect(page.getByText('Add to Home Screen')).toHaveCount(0);
  });
});
