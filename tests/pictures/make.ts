// Makes the README's pictures by playing the built app. It needs ffmpeg.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findOnPath } from '../../scripts/chromium.js';
import { withBrowser } from '../bench/phone';
import { MOVIES, STILLS } from './scenes';

const FOLDER = 'docs/pictures';
const PHONE = { width: 390, height: 844 };
const MOVIE_SECONDS = 8;

if (!findOnPath(['ffmpeg', 'ffmpeg.exe'])) {
  console.error('The pictures need ffmpeg on the PATH. On Debian or Ubuntu: sudo apt-get install ffmpeg');
  process.exit(1);
}
mkdirSync(FOLDER, { recursive: true });
const scratch = mkdtempSync(join(tmpdir(), 'hezhan-pictures-'));

const ffmpeg = (...args) => execFileSync('ffmpeg', ['-v', 'error', '-y', ...args.flat()]);

const openPhone = ({ browser, site }, options) =>
  browser.newPage({ viewport: PHONE, hasTouch: true, locale: 'en-GB', baseURL: site.url, ...options });

async function photograph(studio, name, { look, open }) {
  const page = await openPhone(studio, { deviceScaleFactor: 1.5, ...look });
  await open(page);
  const path = join(scratch, `${name}.png`);
  await page.screenshot({ path, animations: 'disabled' });
  await page.close();
  ffmpeg('-i', path, '-quality', '85', join(FOLDER, `${name}.webp`));
}

/** Returns ffmpeg's arguments for reading the frames, each held for as long as it was on screen. */
async function film(studio, name, { open, act }) {
  const page = await openPhone(studio);
  await open(page);
  const session = await page.context().newCDPSession(page);
  const frames = [];
  session.on('Page.screencastFrame', ({ data, metadata, sessionId }) => {
    frames.push({ data, time: metadata.timestamp });
    session.send('Page.screencastFrameAck', { sessionId }).catch(() => {});
  });
  await session.send('Page.startScreencast', { format: 'jpeg', quality: 95 });
  await Promise.all([act(page), page.waitForTimeout(MOVIE_SECONDS * 1000)]);
  await page.close();

  const list = frames.map(({ data, time }, i) => {
    writeFileSync(join(scratch, `${name}-${i}.jpg`), data, 'base64');
    return `file ${name}-${i}.jpg\nduration ${(frames[i + 1]?.time ?? time + MOVIE_SECONDS) - time}`;
  });
  writeFileSync(join(scratch, name), list.join('\n'));
  return ['-f', 'concat', '-i', join(scratch, name)];
}

await withBrowser(async (studio) => {
  for (const [name, still] of Object.entries(STILLS)) await photograph(studio, name, still);
  const inputs = [];
  for (const [name, movie] of Object.entries(MOVIES)) inputs.push(...(await film(studio, name, movie)));
  const sideBySide = '[0]fps=12,pad=iw+16:ih:0:0:white[a];[1]fps=12[b];[a][b]hstack,scale=560:-2';
  ffmpeg(
    inputs,
    ['-filter_complex', sideBySide, '-t', `${MOVIE_SECONDS}`],
    ['-c:v', 'libwebp_anim', '-quality', '50', '-loop', '0', join(FOLDER, 'play.webp')],
  );
  console.log(`The pictures are in ${FOLDER}.`);
}).finally(() => rmSync(scratch, { recursive: true }));
