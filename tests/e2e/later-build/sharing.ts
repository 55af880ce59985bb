// The sharing buttons, on a page of their own.
import sharp from 'sharp';
import { button, expect, visit } from '../support/test';
import { becomeWeChat, WECHAT } from '../support/wechat';

const picture = (page) => page.getByRole('dialog').getByRole('img', { name: 'Merge Village · 12,345' });

export function sharingTests(test) {
  test('“Link copied” shows only on the button pressed, and passes', async ({ page, context }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.clock.install();
    await visit(page, 'sharing/');
    const buttons = page.getByTestId('share');
    await button(page, 'first').tap();
    await expect(buttons).toHaveText(['Link copied', 'second']);
    await button(page, 'second').tap();
    await expect(buttons.last()).toHaveText('Link copied');
    expect(await buttons.first().innerText()).toContain('first');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^http.*#second$/);
    await page.clock.fastForward(3000);
    await expect(buttons).toHaveText(['first', 'second']);
  });

  for (const [name, colour] of Object.entries({ markup: '6fae55', live: '58a9d6', canvas: '2b4a7a' })) {
    test(`a picture is saved with its ${name} artwork in the frame`, async ({ page }) => {
      await visit(page, 'sharing/');
      await button(page, name).tap();
      await expect(picture(page)).toBeVisible();
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        button(page, 'Save the picture').tap(),
      ]);
      expect(download.suggestedFilename()).toBe(`hezhan-${name}.jpg`);
      const saved = sharp(await download.path());
      expect(await saved.metadata()).toMatchObject({ format: 'jpeg', width: 1080, height: 1440 });
      const middle = await saved.extract({ left: 540, top: 700, width: 1, height: 1 }).raw().toBuffer();
      Buffer.from(colour, 'hex').forEach((channel, i) =>
        expect(Math.abs(middle[i] - channel)).toBeLessThan(5),
      );
    });
  }

  test('a picture goes to the share sheet as a file, and one that cannot be drawn says so', async ({
    page,
  }) => {
    await page.addInitScript(() => {
      navigator.canShare = () => true;
      navigator.share = async ({ files: [file] }) =>
        (window.shared = [file.name, file.type, file.size > 10_000]);
    });
    await visit(page, 'sharing/');
    await button(page, 'canvas').tap();
    await button(page, 'Share').tap();
    await expect
      .poll(() => page.evaluate(() => window.shared))
      .toEqual(['hezhan-canvas.jpg', 'image/jpeg', true]);
    await page.goBack();
    await button(page, 'broken').tap();
    await expect(page.getByRole('dialog')).toContainText('could not be drawn');
  });

  test.describe('in WeChat', () => {
    test.use({ userAgent: WECHAT });
    test.beforeEach(({ page }) => becomeWeChat(page));

    test('a link can be copied, and the page says how to reach a real browser', async ({ page, baseURL }) => {
      await visit(page, 'sharing/');
      await button(page, 'first').tap();
      await expect(page.getByLabel('Copy this link')).toHaveValue(`${baseURL}#first`);
      await expect(page.getByTestId('open-in-browser')).toContainText('Open in Browser');
      await button(page, 'Copy').tap();
      await expect(button(page, 'Copied')).toBeVisible();
      await page.evaluate(() =>
        addEventListener('paste', (e) => (window.pasted = e.clipboardData.getData('text'))),
      );
      await page.keyboard.press('ControlOrMeta+V');
      await expect.poll(() => page.evaluate(() => window.pasted)).toBe(`${baseURL}#first`);
    });

    test('a picture is shown to press and hold, even over a play screen', async ({ page }) => {
      await visit(page, 'sharing/');
      await button(page, 'markup').tap();
      await expect(picture(page)).toHaveAttribute('src', /^data:image\/jpeg/);
      await expect(page.getByRole('dialog')).toContainText('Press and hold');
      await expect(button(page, 'Save the picture')).toHaveCount(0);
      const menuOpens = await picture(page).evaluate((image) =>
        image.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true })),
      );
      expect(menuOpens).toBe(true);
    });
  });
}
