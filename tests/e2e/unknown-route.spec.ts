import { expectStandard, LOOKS } from './support/standard';
import { expect, test, visit } from './support/test';

test('an unknown address is named, and leads home', async ({ page, site }) => {
  await visit(page, 'merge/nowhere/at-all');
  await expect(page.getByTestId('problem')).toContainText('/merge/nowhere/at-all');
  await page.getByRole('link', { name: 'Home' }).tap();
  await expect(page).toHaveURL(site.url);
});

for (const look of LOOKS) {
  test.describe(look.locale, () => {
    test.use(look);
    test('the page for an unknown address meets the standard', async ({ page }) => {
      await visit(page, 'nowhere/');
      await expectStandard(page, 'not-found');
    });
  });
}
