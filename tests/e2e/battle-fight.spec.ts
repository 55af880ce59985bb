import { levelById } from '../../src/lib/battle/campaign';
import { writeBattleCode } from '../../src/lib/battle/link';
import { ELEMENT_ORDER, RULES, simulate } from '../../src/lib/battle/rules';
import { times, unit } from '../fixtures/battle-armies';
import {
  deploy,
  expectBagua,
  fromMore,
  LOSES,
  lossOn,
  openFight,
  skipFight,
  winOn,
  WINS,
  WORKER,
} from './support/battle';
import { readRecord, seedSave } from './support/record';
import { button, calm, expect, saved, setHidden, test, visit } from './support/test';

const paused = (page) => page.getByRole('dialog', { name: 'Paused' });
const ended = (page) => page.getByTestId('result').waitFor({ timeout: 90_000 });
const gauges = (page) => page.getByRole('meter').allInnerTexts();
const topCanvas = (page) => page.getByTestId('arena').locator('canvas').last();
const picture = (page) => topCanvas(page).evaluate((canvas) => canvas.toDataURL());
/** How many pixels are drawn on the topmost canvas, which may be a worker's. */
const inked = (page) =>
  topCanvas(page).evaluate((canvas) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    copy.drawImage(canvas, 0, 0);
    return new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer).filter(Boolean)
      .length;
  });
/** The far corner of the floor, where no unit of these tests stands. It changes only when the camera moves. */
const corner = (page) =>
  topCanvas(page).evaluate((canvas) => {
    const copy = Object.assign(document.createElement('canvas'), { width: 40, height: 40 });
    copy.getContext('2d').drawImage(canvas, -canvas.width * 0.12, -canvas.height * 0.86);
    return copy.toDataURL();
  });
/** The page shows its own picture under the fight's until that one is drawn. */
const drawn = (page) => expect(page.getByTestId('arena').locator('canvas')).toHaveCount(1);
const entrance = (page) => page.getByTestId('entrance');
const firstBlow = (page) => expect(page.getByRole('meter').first()).not.toContainText('100%');

test('the button, Esc and hiding the page pause a fight, and the screen is awake only while it runs', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  });
  const expectLocks = (count) => expect.poll(() => page.evaluate(() => window.locks)).toBe(count);
  await openFight(page, 2, WINS[2]);

  for (const [pause, resume] of [
    [() => page.getByTestId('pause').tap(), () => button(page, 'Keep playing').tap()],
    [() => page.keyboard.press('m'), () => page.keyboard.press('Escape')],
    [() => page.keyboard.press('Escape'), () => page.keyboard.press('Escape')],
    [() => setHidden(page, true), () => setHidden(page, false).then(() => page.goBack())],
  ]) {
    await expectLocks(1);
    await pause();
    await expect(paused(page)).toBeVisible();
    await expectLocks(0);
    let still;
    await expect.poll(async () => still === (still = await picture(page))).toBe(true);
    await resume();
    await expect(paused(page)).toBeHidden();
    await expect.poll(async () => still === (await picture(page))).toBe(false);
  }

  await page.getByTestId('pause').tap();
  await button(page, 'Leave').tap();
  await expect(page).toHaveURL(/\/levels\/$/);
  await expectLocks(0);
  await visit(page, 'battle/play/?level=1');
  await page.getByTestId('pause').tap();
  await button(page, 'Skip to the result').tap();
  await expect(page.getByTestId('balance')).toContainText('+600');
});

// The stage's unit tests play it at every speed.
test('a fight ends as the rules say: skipped, watched and in its replay', async ({ page }) => {
  const { ticks } = simulate([...WINS[1], ...levelById(1).enemy]);
  const seconds = `${(ticks / RULES.ticksPerSecond).toFixed(1)} s`;
  const endings = [];
  let left;
  for (const speed of [undefined, '×4']) {
    await openFight(page, 1, WINS[1]);
    await (speed ? page.getByRole('radio', { name: speed }) : page.getByTestId('skip')).tap();
    await ended(page);
    left = await page.locator('[role=meter]').allInnerTexts();
    await fromMore(page, 'Report');
    endings.push([left, await page.getByRole('dialog', { name: 'Report' }).innerText()]);
  }
  expect(endings).toEqual(times(2, () => endings[0]));
  expect(endings[0][1]).toContain('The gong sounds');

  await page.keyboard.press('Escape');
  await fromMore(page, 'Replay');
  const scrubber = page.getByRole('slider');
  await expect(scrubber).toHaveAttribute('aria-valuetext', seconds);
  expect(await gauges(page)).toEqual(left);
  await scrubber.press('Home');
  await expect(page.getByRole('meter')).toContainText(['100%', '100%']);
  await scrubber.press('End');
  await expect.poll(() => gauges(page)).toEqual(left);
});

test('a worker that fails to load, throws or dies unheard is tried again, and costs no bagua', async ({
  page,
}) => {
  async function retry() {
    await expect(page.getByRole('dialog', { name: 'The fight has stopped' })).toBeVisible({
      timeout: 40_000,
    });
    await saved(page);
    const { parts } = await readRecord(page);
    expect([parts['battle.campaign'].runs, parts['battle.fight'].counted]).toEqual([{}, false]);
    await page.unrouteAll();
    const started = page.waitForEvent('worker');
    await button(page, 'Try again').tap();
    return started;
  }
  await page.route(WORKER, (route) => route.abort());
  await openFight(page, 1, LOSES);
  const thrower = await retry();
  await firstBlow(page);
  await thrower.evaluate(() => void setTimeout(() => reportError(new Error('broken'))));
  const quitter = await retry();
  await quitter.evaluate(() => void setTimeout(() => close()));
  await retry();
  await page.getByRole('radio', { name: '×4' }).tap();
  await ended(page);
  await page.getByTestId('retry').tap();
  await expectBagua(page, 700);
});

test('the camera closes in on a fight, unless the player asks for less motion', async ({ page }) => {
  await visit(page, 'battle/play/?level=2');
  await expect.poll(() => inked(page)).toBeGreaterThan(5000);
  const wholeFloor = await corner(page);
  for (const [reducedMotion, stays] of [
    ['no-preference', false],
    ['reduce', true],
  ]) {
    await page.emulateMedia({ reducedMotion });
    await openFight(page, 2, WINS[2]);
    await firstBlow(page);
    await drawn(page);
    expect((await corner(page)) === wholeFloor).toBe(stays);
  }
});

test('nothing jumps at Fight: the worker’s first picture is the deployment’s, in the same place', async ({
  page,
}) => {
  const seen = async () => [await page.getByTestId('arena').boundingBox(), await picture(page)];
  await visit(page, 'battle/play/?level=1');
  await deploy(page, WINS[1]);
  const before = await seen();
  // A fight that opens on a hidden page waits at its first tick.
  await page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
  await page.getByTestId('fight').tap();
  await expect(paused(page)).toBeVisible();
  await drawn(page);
  await expect.poll(seen).toEqual(before);
});

test('without OffscreenCanvas the worker still steps the fight, and the page draws it', async ({ page }) => {
  await page.addInitScript(() => {
    delete window.OffscreenCanvas;
    delete HTMLCanvasElement.prototype.transferControlToOffscreen;
  });
  await openFight(page, 2, WINS[2]);
  await firstBlow(page);
  await drawn(page);
  expect(page.workers()).toHaveLength(1);
  // Only a canvas that the page has kept gives it a context.
  const middle = await topCanvas(page).evaluate(
    (canvas) => canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3],
  );
  expect(middle).toBe(255);
  const earlier = await picture(page);
  await expect.poll(async () => earlier === (await picture(page))).toBe(false);
  expect(await skipFight(page)).toBe('win');
});

test('a guardian’s entrance brushes its name in, and gives way to Pause, a tap and Skip', async ({
  page,
}) => {
  await openFight(page, 6, winOn(6));
  await expect(entrance(page)).toContainText('句芒');
  await page.keyboard.press('Escape');
  await expect(paused(page)).toBeVisible();
  await expect(page.getByTestId('status')).toContainText('Goumang');
  await page.keyboard.press('Escape');
  await entrance(page).tap();
  await expect(page.getByTestId('status')).toHaveText('The drums roll. Charge!');
  await expect(entrance(page)).toBeHidden();

  await page.reload();
  await expect(entrance(page)).toBeVisible();
  expect(await skipFight(page)).toBe('win');
  await expect(entrance(page)).toBeHidden();
});

test('a specialist’s warning is called out by name', async ({ page }) => {
  await openFight(page, 7, lossOn(7));
  await expect(page.getByTestId('status')).toHaveText('Firecracker readies Blast!');
});

test('the winners cheer after a skip, and then the stage comes to rest', async ({ page }) => {
  await openFight(page, 1, WINS[1]);
  await skipFight(page);
  await drawn(page);
  const earlier = await picture(page);
  await expect.poll(async () => earlier === (await picture(page))).toBe(false);
  let still;
  await expect.poll(async () => still === (still = await picture(page)), { intervals: [500] }).toBe(true);
});

test('the focus goes to Pause after Fight and into a replay, which Back closes', async ({ page }) => {
  await visit(page, 'battle/play/?level=1');
  await deploy(page, WINS[1]);
  await page.getByTestId('fight').press('Enter');
  await expect(page.getByTestId('pause')).toBeFocused();
  await skipFight(page);
  await page.getByTestId('more').press('Enter');
  await page.getByTestId('replay').press('Enter');
  await expect(button(page, 'Close the replay')).toBeFocused();
  await page.goBack();
  await expect(page.getByRole('slider')).toBeHidden();
  await expect(page.getByTestId('result')).toBeVisible();
});

/** The controls that cannot be tapped at their middle, even once scrolled to. */
const coveredControls = (page) =>
  page.locator('main :is(button, a, label, input[type=range]):visible').evaluateAll((controls) =>
    controls.flatMap((control) => {
      control.scrollIntoView({ block: 'center', inline: 'center' });
      const { x, y, width, height } = control.getBoundingClientRect();
      const top = document.elementFromPoint(x + width / 2, y + height / 2);
      return control.contains(top) ? [] : [control.ariaLabel ?? control.textContent];
    }),
  );

for (const [width, height] of [
  [412, 390],
  [500, 390],
  [260, 490],
  [195, 370],
]) {
  test(`at ${width}×${height} the arena has 40% of the height, and no control is covered`, async ({
    page,
  }) => {
    async function expectRoom() {
      await calm(page);
      // The finished fight waits, hidden, behind its replay.
      const arena = page.getByTestId('arena').filter({ visible: true });
      expect((await arena.boundingBox()).height).toBeGreaterThanOrEqual(0.4 * height);
      expect(await coveredControls(page)).toEqual([]);
    }
    await visit(page, 'battle/play/?level=1');
    await deploy(page, WINS[1].slice(0, 1));
    await page.setViewportSize({ width, height });
    await expectRoom();
    await page.getByTestId('fight').tap();
    await page.getByTestId('pause').waitFor();
    await expectRoom();
    await skipFight(page);
    await fromMore(page, 'Replay');
    await page.getByRole('slider').waitFor();
    await expectRoom();
  });
}

test('under forced colours the stage and both health bars keep their own', async ({ page }) => {
  const colours = async () => [
    await corner(page),
    await page
      .locator('[role=meter] canvas')
      .evaluateAll((bars) =>
        bars.map((bar) => `${getComputedStyle(bar).backgroundColor} ${getComputedStyle(bar).color}`),
      ),
  ];
  const seen = [];
  for (const forcedColors of ['none', 'active']) {
    await page.emulateMedia({ forcedColors, reducedMotion: 'reduce' });
    await openFight(page, 2, WINS[2]);
    await drawn(page);
    await expect.poll(() => inked(page)).toBeGreaterThan(100_000);
    seen.push(await colours());
  }
  expect(seen[1]).toEqual(seen[0]);
});

test('a paused fight is drawn again when the phone turns', async ({ page }) => {
  const canvas = page.getByTestId('arena').locator('canvas');
  await openFight(page, 2, WINS[2]);
  await firstBlow(page);
  await page.getByTestId('pause').tap();
  await page.setViewportSize({ width: 844, height: 390 });
  await expect.poll(() => canvas.evaluate(({ width, clientWidth }) => width - clientWidth)).toBe(0);
  await expect.poll(() => inked(page)).toBeGreaterThan(2000);
});

test('a canvas whose context was lost is drawn again', async ({ page }) => {
  const canvas = page.getByTestId('arena').locator('canvas');
  await visit(page, 'battle/play/?level=2');
  await expect.poll(() => inked(page)).toBeGreaterThan(5000);
  // A page cannot make the browser drop a 2D context, so this does to it what a loss does.
  await expect
    .poll(async () => {
      await canvas.evaluate((canvas) => canvas.getContext('2d').reset());
      await canvas.evaluate(() => new Promise(requestAnimationFrame));
      return inked(page);
    })
    .toBe(0);
  await canvas.dispatchEvent('contextlost');
  await canvas.dispatchEvent('contextrestored');
  await expect.poll(() => inked(page)).toBeGreaterThan(5000);
});

test('the damage numbers’ switch and the speed are kept', async ({ page }) => {
  const numbers = page.getByRole('switch', { name: 'Damage numbers' });
  await openFight(page, 2, WINS[2]);
  await page.getByRole('radio', { name: '×2' }).tap();
  await page.getByTestId('pause').tap();
  await numbers.tap();
  await saved(page);
  await page.reload();
  await skipFight(page);
  await fromMore(page, 'Replay');
  await expect(page.getByRole('radio', { name: '×2' })).toBeChecked();
  await expect(numbers).not.toBeChecked();
});

test('each bar ends where its figure says, in the colour of the theme', async ({ page }) => {
  /** How much of each bar is uncovered, as a percentage, and the colour at its far end. */
  const bars = () =>
    page.locator('[role=meter] canvas').evaluateAll((canvases) =>
      canvases.map((canvas) => {
        const copy = new OffscreenCanvas(100, 1).getContext('2d');
        copy.drawImage(canvas, 0, 0, 100, 1);
        const { data } = copy.getImageData(0, 0, 100, 1);
        const left = new Uint32Array(data.buffer).filter((pixel) => pixel >>> 24 < 255).length;
        const figure = Number(canvas.parentElement.ariaValueNow);
        const end = `rgb(${[...data.slice(-4, -1)].join(', ')})`;
        return { matches: Math.abs(left - figure) <= 1, themed: end === getComputedStyle(canvas).color };
      }),
    );
  await openFight(page, 2, WINS[2]);
  await page.getByTestId('skip').tap();
  await ended(page);
  const right = { matches: true, themed: true };
  await expect.poll(bars).toEqual([right, right]);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect.poll(bars).toEqual([right, right]);
});

/** Runs in the page: all that the app plays goes on a tape, whose clock is the wall's. */
function recordSound() {
  window.AudioContext = class extends OfflineAudioContext {
    #opened = performance.now();
    constructor() {
      super(1, 90 * 22_050, 22_050);
      window.tape = this;
      const start = AudioBufferSourceNode.prototype.start;
      window.clips = 0;
      AudioBufferSourceNode.prototype.start = function (...times) {
        if (!this.loop) window.clips++;
        start.apply(this, times);
      };
    }
    get state() {
      return 'running';
    }
    get currentTime() {
      return (performance.now() - this.#opened) / 1000;
    }
  };
}

for (const music of [false, true]) {
  test(`a fight of 20 units is neither silent nor clipped, ${music ? 'with' : 'without'} music`, async ({
    page,
  }) => {
    const placements = times(20, (i) =>
      unit(ELEMENT_ORDER[(i * 3) % 5], i % 2, 16 * i - 150, (i % 2 ? -1 : 1) * (60 + 9 * i)),
    );
    const code = writeBattleCode({ kind: 'watch', limit: { kind: 'count', count: 10 }, placements });
    await seedSave(page, {
      settings: { language: 'auto', theme: 'auto', music, effects: true, vibration: false },
      'battle.playback': { speed: 4, numbers: true },
    });
    await page.addInitScript(recordSound);
    await visit(page, `battle/shared/#${code}`);
    await page.getByTestId('fight').tap();
    await ended(page);

    const { peak, loudSeconds, flatShare } = await page.evaluate(async () => {
      const levels = (await window.tape.startRendering()).getChannelData(0).map(Math.abs);
      const over = (level) => levels.filter((sample) => sample > level).length;
      return {
        peak: levels.reduce((a, b) => Math.max(a, b)),
        loudSeconds: over(0.02) / window.tape.sampleRate,
        flatShare: over(0.88) / over(0.02),
      };
    });
    expect(await page.evaluate(() => window.clips), 'played from a recording').toBeGreaterThan(5);
    expect(loudSeconds).toBeGreaterThan(2);
    expect(peak).toBeGreaterThan(0.2);
    expect(peak).toBeLessThan(1);
    expect(flatShare, 'pressed against the mixer’s ceiling').toBeLessThan(0.001);
  });
}
