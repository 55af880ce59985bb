import { launchChromium } from './chromium';
import { launchFirefox } from './firefox';
import { launchWebKit } from './webkit';

/**
 * Each takes a window size and starts its browser on an empty profile, or throws what to install. It gives:
 *
 *   version               the browser's own
 *   goto(url), reload()   which wait for the page to load
 *   evaluate(fn, value)   runs `fn(value)` in the page, and gives its awaited result as JSON would
 *   click({ x, y })       with the mouse, at a point of the viewport
 *   screenshot()          the bytes of a PNG
 *   close()
 */
export const ENGINES = { Chromium: launchChromium, Firefox: launchFirefox, WebKit: launchWebKit };
