// What a build can be told through its environment.
import { readFileSync } from 'node:fs';

const folder = (process.env.BASE_PATH ?? '').replace(/^\/+|\/+$/g, '');
if (!/^([\w~-][\w.~-]*(\/|$))*$/.test(folder)) {
  throw new Error(`BASE_PATH must be a folder such as /games/hezhan, not "${process.env.BASE_PATH}".`);
}

/** The folder that the site is hosted in, or '' at the root. @type {'' | `/${string}`} */
export const BASE = folder ? `/${folder}` : '';

export const OUTPUT = process.env.BUILD_DIR || 'build';

/** Not a timestamp, so that building the same source again gives players no needless update. @type {string} */
export const VERSION = process.env.BUILD_VERSION || JSON.parse(readFileSync('package.json', 'utf8')).version;
