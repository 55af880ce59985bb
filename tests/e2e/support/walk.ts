import { restoreRun } from '../../../src/lib/expedition/link';
import { rulesetFor } from '../../../src/lib/merge/content';
import { gridOf, newGame, replay, startGame } from '../../../src/lib/merge/rules';
import { encodeGame } from '../../../src/lib/merge/link';
import levelsText from '../../../src/lib/i18n/en/levels';
import { WINS } from './battle';
import { partsWith, runAt } from './expedition';
import { botGame, savedPart } from './merge';
import { PLAIN_FILE, readRecord } from './record';
import { expect, saved } from './test';

const nearTheEnd = (mode) => {
  const { game } = botGame(mode, 21);
  return savedPart(replay(newGame(mode, 21), game.log.slice(0, -2)));
};
const friendsGame = encodeGame(botGame('classic', 5, 12).game).value;

/** Where each walk begins, a step or two from a result. */
export const STARTS = [
  { path: 'merge/play/', parts: { coins: 300, ...nearTheEnd('classic') } },
  { path: 'battle/play/?level=1', parts: { 'battle.deployments': { 1: WINS[1] } } },
  { path: `merge/shared/#${friendsGame}`, parts: { coins: 300, ...nearTheEnd('cats') } },
  { path: 'battle/free/', parts: { coins: 900, 'battle.deployments': { 1: WINS[1] } } },
  { path: 'expedition/play/', parts: partsWith(runAt(3, 'market')) },
  { path: 'village/', parts: { coins: 900, 'village.built': ['cottage', 'bamboo-gate', 'reading-hut'] } },
];

/** Runs in the page: the controls that a thumb could reach, but for those that leave the app or erase it. */
function reachableControls() {
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const controls = [...root.querySelectorAll('a[href], button:enabled, [role="application"]')];
  return controls.flatMap((control) => {
    const name = (control.ariaLabel || control.textContent).trim().replace(/\s+/g, ' ');
    const { x, y, width, height } = control.getBoundingClientRect();
    const point = { x: x + width / 2, y: y + height * (control.role === 'application' ? 0.8 : 0.5) };
    const isOnTop = document.elementsFromPoint(point.x, point.y).find((it) => !it.matches('[data-shield]'));
    const isOutside = control.target || control.rel || control.lang || /Erase|file|picture/i.test(name);
    if (isOutside || !control.contains(isOnTop)) return [];
    // A board has many cells, and would otherwise take most of the walk.
    const weight = control.matches('[data-cell]') ? 1 : control.matches('.primary') ? 40 : 8;
    return [[{ name, point, confirms: control.matches('[data-testid="confirm"]') }, weight]];
  });
}

async function tap(page, chance, times) {
  const controls = await page.evaluate(reachableControls);
  if (controls.length === 0) return { name: 'nothing to tap' };
  const { name, point, confirms } = chance.weighted(controls);
  await page.waitForFunction(({ x, y }) => !document.elementFromPoint(x, y)?.closest('[data-shield]'), point);
  for (let made = 0; made < times; made++) await page.touchscreen.tap(point.x, point.y);
  return { name: `tap ×${times} “${name}”`, isTap: true, confirms };
}

/** Resolves once the history has stopped moving: leaving a dialog takes two steps. */
async function settled(page) {
  const quiet = () =>
    page.evaluate(async () => {
      const where = () => `${location.href} ${JSON.stringify(history.state)} ${document.title}`;
      const before = where();
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      const layers = history.state?.layers ?? 0;
      return where() === before && (layers === 0 || !!document.querySelector('dialog[open], [type="range"]'));
    });
  await expect.poll(() => quiet().catch(() => false), { intervals: [0] }).toBe(true);
}

/** Does one thing by chance, and says what. Back out of the app returns to it at `start`. */
export async function act(page, chance, start) {
  const named = (name, action) => async () => (await action(), { name });
  const action = await chance.weighted([
    [() => tap(page, chance, 1), 45],
    [() => tap(page, chance, 2), 20],
    [named('Back', () => page.goBack()), 15],
    [named('Forward', () => page.goForward()), 8],
    [named('reload', () => page.reload()), 6],
    [named('Esc', () => page.keyboard.press('Escape')), 3],
    [named('the first link again', () => page.goto(start)), 3],
  ])();
  if (!page.url().startsWith('http') || page.url().endsWith(PLAIN_FILE)) await page.goto(start);
  await saved(page);
  await settled(page);
  return action;
}

/** Runs in the page: what it shows, by its words and marks alone. */
function shown() {
  const has = (selector) => !!document.querySelector(selector);
  return {
    href: location.href,
    title: document.title.split(' · ')[0],
    board: [...document.querySelectorAll('[data-cell]')].map(({ dataset }) => dataset.piece).join(''),
    result: has('[data-testid="result"]'),
    phase: document.querySelector('[data-testid="run"]')?.dataset.phase,
    arena: has('[data-testid="arena"]'),
  };
}

const TITLES = {
  '/': 'Hezhan',
  '/settings/': 'Settings',
  '/not-found/': 'A wrong turn',
  '/village/': 'Your village',
  '/merge/': 'Merge Village',
  '/merge/play/': 'Merge Village',
  '/merge/rules/': 'How to play',
  '/merge/book/': 'Picture book',
  '/merge/lands/': 'Five lands',
  '/merge/puzzles/': 'Puzzles',
  '/merge/shared/': 'A challenge',
  '/battle/': 'Element War',
  '/battle/levels/': 'Map',
  '/battle/help/': 'How to play',
  '/battle/story/': 'Five elements',
  '/battle/free/': 'Free battle',
  '/expedition/': 'Expedition',
  '/expedition/play/': 'Expedition',
  '/expedition/schools/': 'Schools',
  '/expedition/book/': 'Book of Changes',
  '/expedition/guide/': 'How to play',
  '/expedition/shared/': 'A friend’s road',
};

const levelNames = (id) => [levelsText.levels[id]?.name, levelsText.secondEdition?.[id]?.name];

function faultOf({ href, title, board, result, phase, arena }, parts) {
  const { pathname, searchParams, hash } = new URL(href);
  const show = searchParams.get('show');
  // A run has one address, and its save says which screen that is.
  if (pathname === '/expedition/play/') {
    const stored = parts[`expedition.${searchParams.get('mode') ?? 'own'}`];
    return stored && phase === restoreRun(stored).phase ? null : `the ${phase} under ${href}`;
  }
  // A solved puzzle's board is its result, and has the puzzle's own address.
  if (result && !show && !searchParams.has('puzzle')) return `a result under ${href}`;
  if (show === 'result' && !result) return `no result under ${href}`;
  if (pathname === '/battle/play/') {
    const level = searchParams.get('level');
    const isLocked = title === 'A wrong turn';
    return isLocked || (arena && levelNames(level).includes(title)) ? null : `“${title}” under ${href}`;
  }
  if (title !== TITLES[pathname]) return `“${title}” under ${href}`;
  if (pathname !== '/merge/play/' || hash || show) return null;
  const mode = searchParams.get('mode') ?? 'classic';
  const stored = parts[`merge.${mode}`];
  const rules = rulesetFor(mode);
  const game = stored && replay(startGame(rules, mode, stored.seed), stored.log);
  const expected =
    game &&
    gridOf(rules)
      .taps.map((cell) => game.board[cell])
      .join('');
  return board === expected ? null : `another board than ${mode}'s under ${href}`;
}

export async function expectScreenOfAddress(page, story) {
  const fault = async () => faultOf(await page.evaluate(shown), (await readRecord(page)).parts);
  await expect.poll(fault, { message: story, intervals: [20, 100] }).toBeNull();
}

/** Only a tap may spend coins or take a move back, and only a confirmed one may end a game under way. */
export function expectNothingLost(before, after, { isTap, confirms }, story) {
  const lost = [];
  const campaigns = [before, after].map((parts) => parts['battle.campaign']);
  for (const [level, stars] of Object.entries(campaigns[0].stars))
    if (!(campaigns[1].stars[level] >= stars)) lost.push(`the stars of level ${level}`);
  if (campaigns[1].cleared < campaigns[0].cleared) lost.push('a cleared chapter');
  if (!isTap && after.coins < before.coins) lost.push('coins');
  if (after.copies?.length > 0) lost.push('a part that could not be read');

  if (before['village.built']?.some((id) => !after['village.built'].includes(id))) lost.push('a building');
  const [run, next] = [before, after].map((parts) => parts['expedition.own']);
  if (run?.begun && !run.over && !confirms && (next.id !== run.id || next.day < run.day))
    lost.push('the run');

  for (const mode of ['classic', 'endless', 'daily', 'cats']) {
    const [was, is] = [before, after].map((parts) => parts[`merge.${mode}`]);
    if (!was?.log || confirms) continue;
    const keeps = (game) =>
      game?.seed === was.seed && game.log.startsWith(isTap ? was.log.slice(0, -1) : was.log);
    if (!keeps(is) && !keeps(after[`merge.${mode}.result`])) lost.push(`the ${mode} game`);
  }
  expect(lost, story).toEqual([]);
}
