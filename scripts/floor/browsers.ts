/** The oldest browsers that Hezhan runs in, named as MDN's data names them. Firefox's is its current ESR. */
export const FLOOR = { chrome: '105', safari: '16.0', safari_ios: '16.0', firefox: '153' };

/** The floor as Vite names it. */
export const BUILD_TARGET = Object.entries(FLOOR).map(
  ([browser, version]) => browser.replace('safari_', '') + version,
);
