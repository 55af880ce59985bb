// What a build can be told through its environment.
import { existsSync, readdirSync, readFileSync } from 'node:fs';

const folder = (process.env.BASE_PATH ?? '').replace(/^\/+|\/+$/g, '');
if (!/^([\w~-][\w.~-]*(\/|$))*$/.test(folder)) {
  throw new Error(`BASE_PATH must be a folder such as /games/hezhan, not "${process.env.BASE_PATH}".`);
}

/** The folder that the site is hosted in, or '' at the root. @type {'' | `/${string}`} */
export const BASE = folder ? `/${folder}` : '';

export const OUTPUT = process.env.BUILD_DIR || 'build';

// A build empties its folder, so a mistyped one must not be anything else.
const present = process.env.BUILD_DIR && existsSync(OUTPUT) ? readdirSync(OUTPUT) : [];
if (present.length > 0 && !present.includes('_app')) {
  throw new Error(`BUILD_DIR must be new, empty or an earlier build, and "${OUTPUT}" holds other files.`);
}

/** Not a timestamp, so that building the same source again gives players no needless update. @type {string} */
export const VERSION = process.env.BUILD_VERSION || JSON.parse(readFileSync('package.json', 'utf8')).version;
