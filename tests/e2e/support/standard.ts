import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

export const SIZES = [
  [320, 568],
  [360, 640],
  [390, 844],
  [844, 390],
  [768, 1024],
  [1280, 800],
].map(([width, height]) => ({ width, height }));

/** Between them, both languages and both themes. Use with `test.use(look)`. */
export const LOOKS = [
  { locale: 'en-GB', colorScheme: 'light' },
  { locale: 'zh-CN', colorScheme: 'dark' },
];

/** Runs in the page: lists what scrolls, is cut off, overlaps or is too small to touch. */
function layoutFaults() {
  const faults = [];
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const html = document.documentElement;
  const name = (element) =>
    (element.ariaLabel || element.textContent.trim() || element.outerHTML).slice(0, 40);
  const shown = (element) =>
    !element.closest('.unseen, #svelte-announcer, [inert]') &&
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true });

  if (html.scrollWidth > innerWidth || root.scrollWidth > innerWidth) faults.push('scrolls sideways');
  if (document.querySelector('.play-screen') && html.scrollHeight > innerHeight)
    faults.push('play screen scrolls');

  function isCut(box, element) {
    if (box.left < -1 || box.right > innerWidth + 1) return true;
    for (let outer = element; outer !== root; outer = outer.parentElement) {
      const { overflowY } = getComputedStyle(outer);
      if (/auto|scroll/.test(overflowY)) return false;
      const edge = outer.getBoundingClientRect();
      const past = Math.max(
        edge.left - box.left,
        box.right - edge.right,
        edge.top - box.top,
        box.bottom - edge.bottom,
      );
      if (past > 1 && (overflowY !== 'visible' || outer.matches('.button, .card, .sheet, .signboard')))
        return true;
    }
    return false;
  }

  for (const target of [...root.querySelectorAll('a, button, input, textarea, summary')].filter(shown)) {
    const box = target.getBoundingClientRect();
    if (Math.min(box.width, box.height) < 43.5) faults.push(`small target: ${name(target)}`);
    if (isCut(box, target.parentElement)) faults.push(`target cut off: ${name(target)}`);
  }

  function scrollerOf(element) {
    while (element !== root && !/auto|scroll/.test(getComputedStyle(element).overflowY))
      element = element.parentElement;
    return element;
  }

  /** What has scrolled out of its frame cannot meet the text outside that frame. */
  function inFrame({ box, scroller }) {
    if (scroller === root) return box;
    const { top, bottom } = scroller.getBoundingClientRect();
    return { ...box, top: Math.max(box.top, top), bottom: Math.min(box.bottom, bottom) };
  }

  const lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const element = node.parentElement;
    if (!node.data.trim() || !shown(element) || element.matches('textarea')) continue;
    const scroller = scrollerOf(element);
    const range = document.createRange();
    range.selectNode(node);
    for (const { left, right, top, height } of range.getClientRects()) {
      // A font's box is taller than its letters.
      const box = { left, right, top: top + height * 0.25, bottom: top + height * 0.75 };
      if (isCut(box, element)) faults.push(`text cut off: ${name(element)}`);
      const overlap = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top);
      const meets = (line) =>
        overlap(line.box, box) &&
        (line.scroller === scroller || overlap(inFrame(line), inFrame({ box, scroller })));
      const under = lines.find((line) => line.element !== element && meets(line));
      if (under) faults.push(`text overlaps: ${name(element)} / ${name(under.element)}`);
      lines.push({ box, element, scroller });
    }
  }
  return [...new Set(faults)];
}

/** Takes every motion that has an end to that end, as a screen is judged at rest. */
const stillness = (page) =>
  page.evaluate(async () => {
    const moving = () =>
      document
        .getAnimations()
        .filter(
          (motion) => motion.playState === 'running' && motion.effect.getTiming().iterations !== Infinity,
        );
    // The end of one may start another.
    do {
      moving().forEach((motion) => motion.finish());
      await new Promise(requestAnimationFrame);
      await document.fonts.ready;
    } while (moving().length > 0);
  });

export async function expectSoundLayout(page, label) {
  await stillness(page);
  await expect.poll(() => page.evaluate(layoutFaults), { message: label, timeout: 5000 }).toEqual([]);
}

/**
 * The standard of every screen and dialog: a sound layout at each size, and no axe violation.
 * What may scroll (menus, help, dialogs) must also survive text at 200%.
 */
export async function expectStandard(page, name) {
  const original = page.viewportSize();
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await expectSoundLayout(page, `${name} at ${size.width}×${size.height}`);
    if (process.env.SHOTS) {
      const look = await page.evaluate(
        () => `${document.documentElement.lang}-${document.documentElement.dataset.theme}`,
      );
      await page.screenshot({ path: `${process.env.SHOTS}/${name}-${size.width}-${look}.png` });
    }
  }

  await page.setViewportSize(SIZES[1]);
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await expectSoundLayout(page, `${name} with text at 200%`);
  await page.evaluate(() => (document.documentElement.style.fontSize = ''));

  await page.setViewportSize(original);
  await stillness(page);
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { 'label-content-name-mismatch': { enabled: true } } })
    .setLegacyMode()
    .analyze();
  expect(
    violations.map(
      ({ id, nodes }) => `${id}: ${nodes.map(({ html, failureSummary }) => `${html} ${failureSummary}`)}`,
    ),
    name,
  ).toEqual([]);
}
