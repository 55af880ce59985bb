// A ruleset with a sixth unit, the drummer, whose ability shields its allies.
import { RULESETS } from '../../../src/lib/battle/content';
import { readBattleCode, writeBattleCode } from '../../../src/lib/battle/link';
import { mirrored, simulate, TICKS_PER_SECOND } from '../../../src/lib/battle/rules/engine';
import { unit } from '../../fixtures/battle-armies';
import { TEST_RULESET } from '../../fixtures/battle-ruleset';
import {
  choose,
  copiedBy,
  deploy,
  expectUnits,
  fight,
  fromMore,
  openFree,
  reload,
  skipFight,
} from '../support/battle';
import { readRecord } from '../support/record';
import { expect, visit } from '../support/test';

const DRAWING = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">
  <circle cx="32" cy="35" r="22" fill="#a1b2c3" />
</svg>`;

const words = (language, name, ability, describes) => [
  { file: `src/lib/i18n/${language}/elements.ts`, find: 'kinds: {', put: `$& drummer: '${name}',` },
  {
    file: `src/lib/i18n/${language}/elements.ts`,
    find: 'abilities: {',
    put: `$& drumroll: { name: '${ability}', describes: ({ every, amount }) => \`${describes}\` },`,
  },
];

export const edits = [
  {
    file: 'src/lib/battle/content/rulesets.ts',
    find: /\[\s*ELEMENTS_1/,
    put: `$&, ${JSON.stringify(TEST_RULESET)}`,
  },
  { file: 'src/lib/battle/stage/art/drummer.svg', write: DRAWING },
  ...words('en', 'Drummer', 'Drumroll', 'Every ${every} seconds it shields allies for ${amount}.'),
  ...words('zh', '鼓手', '擂鼓', '每 ${every} 秒为同伴挡下 ${amount} 点伤害。'),
];

const ARMY = [{ ...unit('earth', 0, 0, 160), kind: 'drummer' }, unit('water', 0, 0, 100)];
const FOES = mirrored([unit('water', 0, 0, 100), unit('earth', 0, 0, 160)]);
const ABILITY = 'Every 2 seconds it shields allies for 120.';

export function battleTests(test) {
  test('a new unit is placed, saved, fought, reported, shared and explained', async ({ page, browser }) => {
    expect(RULESETS.map(({ id }) => id)).not.toContain(TEST_RULESET.id);
    await openFree(page, { ruleset: TEST_RULESET.id, step: 'first', armies: [[], FOES] });
    await choose(page, 'drummer');
    await expect(page.getByTestId('element-card')).toContainText(ABILITY);
    await expect(page.locator('[data-kind="drummer"] [fill="#a1b2c3"]')).toBeVisible();
    await deploy(page, ARMY);
    await reload(page);
    await expect(page.getByTestId('line-ups')).toContainText('You: Drummer, middle centre; Water');

    await page.getByTestId('menu').tap();
    await page.getByRole('link', { name: 'How to play' }).tap();
    await page.getByRole('radio', { name: 'Earth' }).tap();
    await expect(page.getByTestId('element-card').last()).toContainText(ABILITY);
    await expect(page.getByText('1–6')).toBeVisible();
    await page.getByRole('link', { name: 'Back' }).tap();

    for (const next of ['confirm', 'take-over', 'confirm', 'fight']) await page.getByTestId(next).tap();
    await expect(page.getByTestId('status')).toContainText('Drummer readies Drumroll');
    await skipFight(page);
    const saved = (await readRecord(page)).parts['battle.free.result'];
    expect(saved).toMatchObject({ ruleset: TEST_RULESET.id, armies: [[{ kind: 'drummer' }, {}], FOES] });
    const placements = saved.armies.flat();
    const { winner, ticks } = simulate({
      ruleset: TEST_RULESET,
      placements,
      arena: TEST_RULESET.floors.standard,
    });
    const length = `${(ticks / TICKS_PER_SECOND).toFixed(1)} s`;
    expect(saved.winner).toBe(winner);
    await reload(page);
    await fromMore(page, 'Report');
    await expect(page.getByRole('dialog', { name: 'Report' })).toContainText(length);
    await expect(page.getByRole('table').getByRole('img', { name: 'Drummer' })).toBeVisible();
    await page.goBack();

    const link = await copiedBy(page, 'Share fight');
    expect(readBattleCode(link)).toEqual({ ok: false, reason: 'newer' });
    const friend = await browser.newPage();
    await visit(friend, link);
    await fight(friend);
    await fromMore(friend, 'Report');
    await expect(friend.getByRole('dialog', { name: 'Report' })).toContainText(length);
    await friend.close();
  });

  test('a new unit answers a challenge on a new floor, by its key', async ({ page }) => {
    const limit = { kind: 'bagua', bagua: 600 };
    const code = writeBattleCode({
      kind: 'beat',
      ruleset: TEST_RULESET,
      floor: 'narrow',
      limit,
      placements: ARMY,
    });
    await visit(page, `battle/shared/#${code}`);
    await expect(page.getByRole('img', { name: 'Drummer' })).toBeVisible();
    for (const key of ['6', 'Enter']) await page.keyboard.press(key);
    await expectUnits(page, 1);
    await reload(page);
    await expect(page.getByTestId('bagua')).toHaveAttribute('data-value', '350');
    expect(await fight(page)).toBe('loss');
    const shared = readBattleCode(await copiedBy(page, 'Share army'), [TEST_RULESET]);
    expect(shared.value).toMatchObject({ floor: 'narrow', placements: [{ kind: 'drummer' }] });
  });
}
