import { hint } from '../../src/lib/merge/bot';
import { LANDS } from '../../src/lib/merge/content/lands';
import { encodeGame } from '../../src/lib/merge/link';
import { gridOf, moveFor, replay, rulesetOf, startGame, stopOf, timeline } from '../../src/lib/merge/rules';
import golden from '../fixtures/merge-lands.json' with { type: 'json' };
import { after } from '../unit/merge/games';
import { boardOf, cell, openMerge, playable, reloadMerge, status, tapCell } from './support/merge';
import { seedSave } from './support/record';
import { expectStandard } from './support/standard';
import { button, counter, expect, test, visit } from './support/test';

const modeOf = (rules) => Object.keys(rules.modes)[0];
const addressOf = (rules) => `merge/play/?mode=${modeOf(rules)}`;

/** A golden game of the land that raises its landmark. */
const triumphOf = (rules) =>
  golden[rules.id].games
    .map(({ seed, log }) => replay(startGame(rules, modeOf(rules), seed), log))
    .find(({ board }) => board.includes(rules.land.landmark));

function seedGame(page, game) {
  const { id, land } = rulesetOf(game);
  const { mode, seed, log } = game;
  return seedSave(page, {
    'village.built': [land.opensWith],
    [`merge.${mode}`]: { ruleset: id, seed, log, paid: 0, undoable: false, counts: true, toBeat: 0 },
  });
}

const squaresOf = (game) =>
  gridOf(rulesetOf(game))
    .taps.map((index) => game.board[index])
    .join('');
const expectBoard = (page, game) => expect.poll(() => boardOf(page)).toBe(squaresOf(game));

/** The cell to tap for the move of `log` that follows `game`. */
function nextTap(game, log) {
  const rules = rulesetOf(game);
  const move = moveFor(rules, log[game.log.length]);
  if (move.kind === 'boat') return stopOf(rules, game.turns).water;
  return move.cell ?? gridOf(rules).plate;
}

test.describe('on the smallest phone', () => {
  test.use({ viewport: { width: 320, height: 568 } });

  for (const rules of LANDS) {
    test(`${rules.id} is hinted, undone and saved, and its landmark is raised`, async ({ page }) => {
      const { landmark } = rules.land;
      const triumph = triumphOf(rules);
      const games = timeline(triumph);
      const raising = games.findIndex(({ board }) => gridOf(rules).cellsOf(board, landmark).length > 0);
      const [before, raised] = games.slice(raising - 1);
      await seedGame(page, before);
      await openMerge(page, addressOf(rules));
      await expectBoard(page, before);
      const { width, height } = await cell(page, gridOf(rules).field[0]).boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);

      await button(page, 'Hint').tap();
      await expect(page.locator('[data-mark="pointed"]')).toHaveAttribute('data-at', `${hint(before).cell}`);
      await tapCell(page, nextTap(before, triumph.log));
      await expectBoard(page, raised);
      await expect(page.locator(`[data-cell][data-piece="${landmark}"]`)).toBeVisible();
      await reloadMerge(page);
      expect(await counter(page, 'score')).toBe(raised.score);
      if (!raised.over) {
        await button(page, 'Undo').tap();
        await expectBoard(page, before);
      }

      await visit(page, 'merge/lands/');
      await expect(page.locator(`[data-land="${modeOf(rules)}"]`)).toContainText('stands in your village');
    });
  }
});

const LAKE = LANDS.find(({ boat }) => boat);

test('the keyboard works the boat, and a screen reader is told what it holds', async ({ page }) => {
  const games = timeline(triumphOf(LAKE));
  const moored = games[games.findIndex(({ cargo }) => cargo !== '.') - 1];
  await seedGame(page, moored);
  await openMerge(page, addressOf(LAKE));
  await expect(status(page)).toContainText('Tap the boat');
  const boat = page.getByRole('button', { name: /Boat \(/ });
  await expect(boat).toHaveAccessibleName(/Boat \(Empty\), beside Row/);
  await page.keyboard.press('Enter');
  await expectBoard(page, after(moored, { kind: 'boat' }).game);
  await expect(boat).toBeFocused();
  await expect(boat).not.toHaveAccessibleName(/Empty/);
  await expect(page.getByRole('log')).toContainText('taken aboard');
  await expectStandard(page, 'lake');
});

test('a locked or unknown land says so, and a friend’s link plays without owning it', async ({ page }) => {
  await visit(page, 'merge/play/?mode=moon');
  await expect(page.getByTestId('problem')).toContainText('“moon”');
  await visit(page, addressOf(LAKE));
  await expect(page.getByTestId('problem')).toContainText('Lake is not open yet');
  await expect(page.getByTestId('opens-with')).toHaveAttribute('href', /plot=lake-pier/);
  await page.getByRole('link', { name: 'See the five lands' }).tap();
  await expect(page.getByTestId('opens-with')).toHaveCount(LANDS.length);
  await expectStandard(page, 'lands');

  const friend = triumphOf(LAKE);
  const [start, next] = timeline(friend);
  await visit(page, `merge/shared/#${encodeGame(friend).value}`);
  expect(await counter(page, 'score')).toBe(friend.score);
  await page.getByRole('link', { name: 'Try this board' }).tap();
  await playable(page);
  await tapCell(page, nextTap(start, friend.log));
  await expectBoard(page, next);
});

test('a look that the village has opened is worn by the meadow, and kept', async ({ page }) => {
  await seedSave(page, { 'village.built': ['plum-garden'] });
  await openMerge(page);
  await button(page, 'Menu').tap();
  await expect(page.getByRole('radio', { name: 'Maple' })).toHaveCount(0);
  await page.getByRole('radio', { name: 'Plum blossom' }).check();
  await reloadMerge(page);
  await expect(page.locator('.board')).toHaveAttribute('data-place', 'plum');
});
