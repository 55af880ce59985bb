// The orchard: a 5×7 board with a hole, the plate in another corner, and a hare that leaves a tree.
import { readdirSync, readFileSync } from 'node:fs';
import { suggest } from '../../../src/lib/merge/bot';
import { gridOf, startGame } from '../../../src/lib/merge/rules';
import { ORCHARD } from '../../fixtures/merge-orchard';
import { after, buy, playOn } from '../../unit/merge/games';
import {
  almostOver,
  boardOf,
  cell,
  fromMore,
  hand,
  openMerge,
  playable,
  practice,
  reloadMerge,
  savedPart,
  seen,
  status,
  tapCell,
} from '../support/merge';
import { readRecord, seedSave } from '../support/record';
import { SIZES } from '../support/standard';
import { button, counter, expect, visit } from '../support/test';

const HARE = `<svg viewBox="0 0 64 64"><path class="hare" fill="#fff8e6" stroke="#2f2a26" stroke-width="2"
  d="M24 30q-8-26 2-24 4 8 5 22h3q1-14 5-22 10-2 2 24 12 26-9 26t-8-26z"/></svg>`;

const WORDS = {
  en: ['Orchard', 'Hare', 'Corner a hare, and it plants a tree.', 'Hares hop', 'All ears.'],
  zh: ['果园', '兔子', '围住兔子，它会种下一棵树。', '兔子会跳', '守株待我？'],
};

const wordEdits = ([language, [mode, name, tip, title, line]]) =>
  [
    ['pieces', 'mode: {', `orchard: '${mode}'`],
    ['pieces', 'name: {', `h: '${name}'`],
    ['merge-talk', 'pieceTip: {', `h: '${tip}'`],
    ['merge-pages', 'pieceRules: {', `h: ['${title}', '${tip}']`],
    ['merge-pages', ' lines: {', `h: '${line}'`],
  ].map(([file, find, row]) => ({ file: `src/lib/i18n/${language}/${file}.ts`, find, put: `$& ${row},` }));

const CONTENT = 'src/lib/merge/content';
const DRAWINGS = 'src/lib/merge/ui/drawings.ts';

export const edits = [
  {
    file: `${CONTENT}/orchard.ts`,
    write: readFileSync('tests/fixtures/merge-orchard.ts', 'utf8').replaceAll('../../src/lib/merge/', '../'),
  },
  { file: `${CONTENT}/index.ts`, find: /^import/m, put: "import { ORCHARD } from './orchard';\n$&" },
  { file: `${CONTENT}/index.ts`, find: /(RULESETS: .* = \[[^\]]*?),?\s*\]/, put: '$1, ORCHARD]' },
  { file: 'src/lib/merge/ui/art/hare.svg', write: HARE },
  { file: DRAWINGS, find: /^import/m, put: "import hare from './art/hare.svg?raw';\n$&" },
  { file: DRAWINGS, find: /DRAWINGS: .* = \{/, put: '$& h: hare,' },
  { file: DRAWINGS, find: /MODE_PIECES: .* = \{/, put: "$& orchard: 'h'," },
  ...Object.entries(WORDS).flatMap(wordEdits),
];

const { cells, plate } = gridOf(ORCHARD);
const START = startGame(ORCHARD, 'orchard', 3);
const ADDRESS = 'merge/play/?mode=orchard';

const shown = (game) => cells.map((index) => game.board[index]).join('');
const stored = (game) => ({ 'merge.orchard': { ...savedPart(game)['merge.orchard'], ruleset: ORCHARD.id } });

async function tapBestMoves(page, from, count) {
  let game = from;
  while (!game.over && game.log.length < from.log.length + count) {
    const move = suggest(game);
    await tapCell(page, move.cell ?? plate);
    ({ game } = after(game, move));
  }
  await expect.poll(() => boardOf(page)).toBe(shown(game));
  return game;
}

export function mergeTests(test) {
  test('the orchard does not ship', () => {
    const files = readdirSync('build', { recursive: true }).filter((name) => /\.(js|html)$/.test(name));
    const holding = (text) => files.filter((name) => readFileSync(`build/${name}`, 'utf8').includes(text));
    expect(holding('meadow-1')).not.toEqual([]);
    expect(holding(ORCHARD.id)).toEqual([]);
  });

  test('the orchard has its tile, its board, its rules and its page of the book', async ({ page }) => {
    await visit(page, 'merge/');
    await page.getByRole('link', { name: /Orchard 60 steps/ }).tap();
    await playable(page);
    await expect(page.locator('[data-cell]')).toHaveCount(34);
    await expect(cell(page, plate)).toHaveAccessibleName(/^Plate/);
    await expect(page.locator('.board .hare')).toHaveCount(2);
    expect((await readRecord(page)).parts['merge.orchard'].ruleset).toBe('orchard-1');
    const { width, height } = await cell(page, 0).boundingBox();
    expect(width / height).toBeCloseTo(1, 1);

    await cell(page, 16).press('ArrowRight');
    await expect(cell(page, 18)).toBeFocused();
    const before = await seen(page);
    const left = await cell(page, 16).boundingBox();
    await page.touchscreen.tap(left.x + width * 1.5, left.y + height / 2);
    expect(await seen(page)).toEqual(before);

    await button(page, 'Menu').tap();
    await page.getByRole('link', { name: 'How to play' }).tap();
    const example = page.getByRole('button', { name: /Hares hop/ });
    await example.tap();
    await expect(example.locator('[data-actor="3"]')).toBeVisible();
    await expect(page.getByText('15 coins')).toBeVisible();
    await visit(page, 'merge/book/');
    await expect(page.locator('[data-piece="h"]')).toContainText('Hare');
  });

  test('an orchard game is played, hinted, shopped for and saved', async ({ page }) => {
    await seedSave(page, { coins: 20, ...stored(START) });
    await openMerge(page, ADDRESS);
    await button(page, 'Shop').tap();
    await page.getByTestId('buy-h').tap();
    await expect(hand(page)).toContainText('Hare');
    await expect(status(page)).toHaveText('Corner a hare, and it plants a tree.');
    const game = await tapBestMoves(page, after(START, buy('h')).game, 12);
    await button(page, 'Hint').tap();
    await expect(page.locator('[data-mark="pointed"]')).toHaveAttribute(
      'data-at',
      `${suggest(game).cell ?? plate}`,
    );
    const left = await seen(page);
    await reloadMerge(page);
    expect(await seen(page)).toEqual(left);

    await openMerge(page, `${practice('h..../x..../...../..~../...../...../..... 1 9')}&mode=orchard`);
    await tapCell(page, 1);
    await expect(cell(page, 0)).toHaveAttribute('data-piece', '3');
    await expect(page.getByTestId('spoken')).toContainText('Hare trapped.');
  });

  test('an orchard game ends, is reviewed, and opens from its link', async ({ page, context, site }) => {
    const finished = playOn(START, suggest);
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await seedSave(page, stored(almostOver(finished)));
    await openMerge(page, ADDRESS);
    await tapBestMoves(page, almostOver(finished), 1);
    await fromMore(page, 'Share');
    await expect(button(page, 'Link copied')).toBeVisible();
    const [code] = (await page.evaluate(() => navigator.clipboard.readText())).match(/#hz\w+/);
    await button(page, 'Review').tap();
    await expect(page.getByTestId('coach')).toContainText(/Well played|Your move/);

    await visit(page, `merge/shared/${code}`);
    expect(await counter(page, 'score')).toBe(finished.score);
    await page.getByRole('link', { name: 'Try this board' }).tap();
    await playable(page);
    expect(await boardOf(page)).toBe(shown(START));
    await tapBestMoves(page, START, 3);

    await visit(page, `${site.url}merge/shared/${code}`);
    await expect(page.getByTestId('problem')).toContainText('newer');
  });

  test('the orchard’s board fits every screen', async ({ page }) => {
    await seedSave(page, stored(START));
    await openMerge(page, ADDRESS);
    for (const size of SIZES) {
      await page.setViewportSize(size);
      for (const part of [cell(page, 0), cell(page, 34), hand(page), button(page, 'Shop')])
        await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  });
}
