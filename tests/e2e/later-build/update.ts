import { readFileSync } from 'node:fs';
import { openMerge, playMoves, seen } from '../support/merge';
import { serveSite } from '../support/site';
import { button, expect, saved, setHidden, visit } from '../support/test';
import { LATER_VERSION } from './build';

export function updateTests(test) {
  test('an update is found on return, offered outside play, and leaves an open game alone', async ({
    browser,
    laterSite,
  }) => {
    const first = await serveSite();
    const context = await browser.newContext({ baseURL: first.url, serviceWorkers: 'allow' });
    const [menu, game] = [await context.newPage(), await context.newPage()];
    await visit(menu, 'settings/');
    await expect(menu.getByTestId('offline')).toHaveAttribute('data-state', 'ready');
    await expect(menu.getByTestId('version')).toContainText(JSON.parse(readFileSync('package.json')).version);
    await openMerge(game);
    await playMoves(game, 5);
    await saved(game);
    const before = await seen(game);
    await game.evaluate(() => (window.sameLoad = true));

    await first.stop();
    const second = await serveSite(laterSite.folder, first.port);
    await setHidden(menu, true);
    await setHidden(menu, false);
    await expect(button(menu, 'Update')).toBeVisible();
    await expect(button(game, 'Update')).toHaveCount(0);
    await button(menu, 'Update').tap();
    await expect(menu.getByTestId('version')).toContainText(LATER_VERSION);
    await second.stop();

    // The old tab still fetches its own version's files: here, the bot's worker.
    expect(await seen(game)).toEqual(before);
    await button(game, 'Hint').tap();
    await expect(game.getByTestId('status')).toContainText(/Here|Bomb|plate/);
    await playMoves(game, 1);
    await saved(game);
    const after = await seen(game);
    expect(after).not.toEqual(before);
    expect(await game.evaluate(() => window.sameLoad)).toBe(true);

    await openMerge(menu);
    expect(await seen(menu)).toEqual(after);
    await context.close();
  });
}
