import { readFileSync } from 'node:fs';
import { expectUnits, skipFight } from './support/battle';
import { openMerge, seen } from './support/merge';
import { readRecord, writeRecord } from './support/record';
import { button, expect, saved, test, visit } from './support/test';

/** A record played on the release of format 1, and what that release showed of it. */
const { day, record, shown } = JSON.parse(readFileSync('tests/fixtures/saves/format-1.profile.json', 'utf8'));

test('a profile played on the first release opens whole', async ({ page }) => {
  await page.clock.setFixedTime(`${day}T12:00:00`);
  await writeRecord(page, record);
  for (const [mode, game] of Object.entries(shown.merge)) {
    await openMerge(page, `merge/play/?mode=${mode}`);
    expect(await seen(page), mode).toEqual(game);
  }
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');

  await visit(page, 'battle/play/?level=1');
  expect(await skipFight(page)).toBe(shown.afterFight.outcome);
  await visit(page, 'battle/play/?level=3');
  await expectUnits(page, 1);
  await visit(page, 'battle/free/');
  await expectUnits(page, 3);

  const { format, parts } = await readRecord(page);
  expect(format).toBe(2);
  expect(parts.copies).toBeUndefined();
  expect(parts).toMatchObject({
    coins: shown.afterFight.coins,
    'battle.campaign': shown.afterFight.campaign,
    'merge.days': record.parts['merge.days'],
  });

  await visit(page, 'settings/');
  await expect(page.getByRole('switch', { name: 'Music' })).not.toBeChecked();
  await button(page, 'Switch back').tap();
  await saved(page);
  await openMerge(page);
  expect(await seen(page)).toEqual(shown.replacedClassic);
});
