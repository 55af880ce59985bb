// What the device and its browser are, and what only they can supply.

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export const onIos = (): boolean =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

/**
 * Whether the page is open inside a chat app, such as WeChat. Such a browser cannot install, and it drops a
 * download without a word, so only its name tells.
 */
export const inAppBrowser = (): boolean =>
  /MicroMessenger|\bQQ\/|Weibo|DingTalk|AlipayClient|\bLine\/|FBA[NV]|Instagram/.test(navigator.userAgent);

/** Desktop browsers have `vibrate` too, with nothing to shake. */
export const canVibrate = (): boolean => 'vibrate' in navigator && navigator.maxTouchPoints > 0;

/** A new 32-bit seed or id. All chance in the games starts here. */
export const freshSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];
