import { ELEMENTS_2, SPECIALISTS } from '../../src/lib/battle/content';
import { writeBattleCode } from '../../src/lib/battle/link';
import { ELEMENTS } from '../../src/lib/battle/rules';
import { fightUnderWay, IN_CHAPTER_THREE } from './support/campaign-progress';
import { readRecord, seedSave } from './support/record';
import { expectStandard, LOOKS } from './support/standard';
import { expect, saved, test, visit } from './support/test';

const QUOTATION =
  '五行：一曰水，二曰火，三曰木，四曰金，五曰土。水曰润下，火曰炎上，木曰曲直，金曰从革，土爰稼穑。润下作咸，炎上作苦，曲直作酸，从革作辛，稼穑作甘。';

test('the start screen leads to each page and back', async ({ page }) => {
  await visit(page, 'battle/');
  for (const [name, path] of Object.entries({
    Play: 'levels',
    'How to play': 'help',
    Story: 'story',
  })) {
    await page.getByRole('link', { name, exact: true }).tap();
    await expect(page).toHaveURL(new RegExp(`/battle/${path}/$`));
    await page.getByRole('link', { name: 'Back', exact: true }).tap();
    await expect(page).toHaveURL(/\/battle\/$/);
  }
});

test('free battle says how to earn it until it is earned, and a fight under way comes first', async ({
  page,
}) => {
  const free = page.getByRole('link', { name: 'Free battle' });
  await visit(page, 'battle/');
  await expect(free).toContainText('Win levels 1 and 2');
  await free.tap();
  await expect(page).toHaveURL(/\/battle\/free\/$/);
  await expect(page.getByRole('main')).toContainText('Free battle is locked');

  await seedSave(page, { ...IN_CHAPTER_THREE, ...fightUnderWay(8) });
  await visit(page, 'battle/');
  await expect(free).toHaveText('Free battle');
  await page.getByRole('link', { name: 'Continue' }).tap();
  await expect(page).toHaveURL(/\/battle\/play\/\?level=8$/);
});

test('a pasted link opens, and one cut short is refused with the cause', async ({ page }) => {
  const code = writeBattleCode({
    kind: 'beat',
    limit: { kind: 'count', count: 3 },
    placements: [{ element: 'fire', side: 0, x: 0, y: 100 }],
  });
  const paste = async (text) => {
    await page.getByRole('textbox').fill(text);
    await page.getByRole('button', { name: 'Open', exact: true }).tap();
  };
  await visit(page, 'battle/');
  await page.getByRole('button', { name: 'Open a shared link' }).tap();
  await paste(code.slice(0, -3));
  await expect(page.getByRole('dialog')).toContainText('cut short');
  await paste(`Beat this: “${code.slice(0, 12)}\n${code.slice(12)}” if you can`);
  await expect(page).toHaveURL(new RegExp(`/battle/shared/#${code}$`));
});

test('the wheel answers taps and keys with what the rules say', async ({ page }) => {
  const cycles = page.getByTestId('cycles');
  await visit(page, 'battle/help/');
  for (const [element, { feeds, overcomes, cost }] of Object.entries(ELEMENTS)) {
    await page.getByRole('radio', { name: element }).tap();
    await expect(cycles).toContainText(`${element} overcomes ${overcomes}`, { ignoreCase: true });
    await expect(cycles).toContainText(`${element} feeds ${feeds}`, { ignoreCase: true });
    await expect(page.getByTestId('element-card').first()).toContainText(String(cost));
  }
  await page.getByRole('radio', { name: 'Wood' }).press('Space');
  await page.keyboard.press('ArrowRight');
  await expect(cycles).toContainText('Fire feeds Earth');
});

test('the help gives the specialists’ and the terrain’s figures, unless the rules have neither', async ({
  page,
}) => {
  const picture = (name) => page.locator('figure', { has: page.getByText(name, { exact: true }) });
  const [{ then: blast }] = SPECIALISTS.find(({ id }) => id === 'firecracker').abilities;
  await visit(page, 'battle/help/');
  await expect(picture('Firecracker')).toContainText(`for ${blast.does[0].amount}.`);
  await expect(picture('Embers')).toContainText(`${ELEMENTS_2.features.embers.burn} health a second`);
  await visit(page, 'battle/help/?rules=elements-1');
  await expect(picture('Rocks')).toBeVisible();
  await expect(picture('Firecracker').or(picture('Embers'))).toHaveCount(0);
});

test('the help brings the tips back', async ({ page }) => {
  await seedSave(page, { 'battle.lessons': ['card', 'place'] });
  await visit(page, 'battle/help/');
  await page.getByRole('button', { name: 'Show the tips again' }).tap();
  await expect(page.getByText('The tips will show in your next battle.')).toBeVisible();
  await saved(page);
  expect((await readRecord(page)).parts['battle.lessons']).toEqual([]);
});

for (const look of LOOKS) {
  test.describe(look.locale, () => {
    test.use(look);

    test('the start screen meets the standard', async ({ page }) => {
      await visit(page, 'battle/');
      await expectStandard(page, 'battle-start-fresh');
      await seedSave(page, { ...IN_CHAPTER_THREE, ...fightUnderWay(8) });
      await visit(page, 'battle/');
      await expectStandard(page, 'battle-start-progress');
      await page.getByRole('button').tap();
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectStandard(page, 'battle-paste');
    });

    test('the help meets the standard', async ({ page }) => {
      await visit(page, 'battle/help/');
      await expectStandard(page, 'battle-help');
    });

    test('the story quotes the classic, and meets the standard', async ({ page }) => {
      await visit(page, 'battle/story/');
      expect((await page.locator('blockquote p').allTextContents()).join('')).toBe(QUOTATION);
      await expectStandard(page, 'battle-story');
    });
  });
}
