import links from '../fixtures/merge-links.json' with { type: 'json' };
import { botGame, carelessGame, cell, fromMore, hand, openMerge, savedPart } from './support/merge';
import { seedSave } from './support/record';
import { expectStandard, LOOKS, SIZES } from './support/standard';
import { expect, test, visit } from './support/test';

test('the board fills the screen, under a hand at the top centre', async ({ page }) => {
  await openMerge(page);
  for (const { width, height } of SIZES) {
    await page.setViewportSize({ width, height });
    const [first, last, held] = await Promise.all(
      [cell(page, 0), cell(page, 35), hand(page)].map((it) => it.boundingBox()),
    );
    const side = last.x + last.width - first.x;
    if (width < 500) expect(side / width).toBeGreaterThanOrEqual(0.88);
    else expect(side / height).toBeGreaterThanOrEqual(0.6);
    if (height < 500) continue;
    expect(held.x + held.width / 2).toBeCloseTo(width / 2, 0);
    expect(held.y + held.height).toBeLessThan(first.y);
  }
});

for (const look of LOOKS) {
  test.describe(`${look.locale}, ${look.colorScheme}`, () => {
    test.use(look);

    test('the game screen and its dialogs meet the standard', async ({ page }) => {
      await seedSave(page, { coins: 30, ...savedPart(botGame('classic', 21, 90).game) });
      await openMerge(page);
      await expectStandard(page, 'merge-play');
      for (const [name, opener] of [
        ['menu', '.nav > :first-child'],
        ['restart', '.nav > :last-child'],
        ['shop', '[data-testid="shop"]'],
      ]) {
        await page.locator(opener).tap();
        await expect(page.getByRole('dialog')).toBeVisible();
        await expectStandard(page, `merge-${name}`);
        await page.keyboard.press('Escape');
      }
    });

    test('the daily board, a result and its review meet the standard', async ({ page }) => {
      await seedSave(page, { coins: 123_456, ...savedPart(carelessGame()) });
      await openMerge(page, 'merge/play/?mode=daily');
      await expectStandard(page, 'merge-daily');
      await openMerge(page);
      await expect(page.getByTestId('result')).toBeVisible();
      await expectStandard(page, 'merge-result');
      await fromMore(page, /Review|复盘/);
      await expect(page.locator('[data-mark="better"]')).toBeVisible();
      await expectStandard(page, 'merge-review');
    });

    test('the pages around the game meet the standard', async ({ page }) => {
      await page.clock.setFixedTime(new Date(2027, 2, 2, 12));
      await seedSave(page, {
        coins: 1280,
        'merge.classic.best': 19_250,
        'merge.endless.best': 128_400,
        'merge.daily.best': 11_000,
        'merge.days': { '2027-03-01': 900, '2027-03-02': 11_000 },
        'merge.made': [...'123456cgs'],
        ...savedPart(botGame('classic', 21, 90).game),
      });
      for (const [name, path] of Object.entries({
        rules: 'rules/',
        book: 'book/',
        shared: `shared/#${links[0].code}`,
        welcome: '',
      })) {
        await visit(page, `merge/${path}`);
        await expectStandard(page, `merge-${name}`);
      }
      await page.getByRole('button', { name: /link|链接/ }).tap();
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectStandard(page, 'merge-paste');
    });
  });
}
