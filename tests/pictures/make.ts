// Makes the install screenshots and the README's pictures by playing the built app.
// `npm run pictures -- screenshots` makes only the former. The next build takes them in.
import { mkdirSync } from 'node:fs';
import sharp from 'sharp';
import { SCREENSHOTS } from '../../src/lib/platform/screenshots';
import { withBrowser } from '../bench/phone';
import { MOVIES, STILLS } from './scenes';

const FOLDER = 'docs/pictures';
const PHONE = { width: 390, height: 844 };
const MOVIE = { seconds: 8, framesPerSecond: 12, width: 274, height: 593, gap: 12 };

const openPhone = ({ browser, site }, options) =>
  browser.newPage({ viewport: PHONE, hasTouch: true, locale: 'en-GB', baseURL: site.url, ...options });

async function photograph(studio, file, { look, open }) {
  const page = await openPhone(studio, { deviceScaleFactor: 1.5, ...look });
  await open(page);
  await page.evaluate(() => document.fonts.ready);
  const png = await page.screenshot({ animations: 'disabled' });
  await page.close();
  await sharp(png).webp({ quality: 85 }).toFile(file);
}

/** Returns what was on screen at each of the movie's frames. */
async function film(studio, { open, act }) {
  const page = await openPhone(studio);
  await open(page);
  const session = await page.context().newCDPSession(page);
  const painted = [];
  session.on('Page.screencastFrame', ({ data, metadata, sessionId }) => {
    painted.push({ data, time: metadata.timestamp });
    session.send('Page.screencastFrameAck', { sessionId }).catch(() => {});
  });
  await session.send('Page.startScreencast', { format: 'jpeg', quality: 95 });
  await Promise.all([act(page), page.waitForTimeout(MOVIE.seconds * 1000)]);
  await page.close();

  const frames = Array.from({ length: MOVIE.seconds * MOVIE.framesPerSecond }, (_, frame) => {
    const { data } = painted.findLast(({ time }) => time <= painted[0].time + frame / MOVIE.framesPerSecond);
    return sharp(Buffer.from(data, 'base64')).resize(MOVIE.width, MOVIE.height).png().toBuffer();
  });
  return Promise.all(frames);
}

async function writeSideBySide(films, file) {
  const join = { across: films.length, shim: MOVIE.gap, background: 'white' };
  const frames = films[0].map((_, frame) =>
    sharp(
      films.map((film) => film[frame]),
      { join },
    )
      .png()
      .toBuffer(),
  );
  await sharp(await Promise.all(frames), { join: { animated: true } })
    .webp({ quality: 50, loop: 0, delay: frames.map(() => Math.round(1000 / MOVIE.framesPerSecond)) })
    .toFile(file);
}

for (const folder of [FOLDER, 'static/screenshots']) mkdirSync(folder, { recursive: true });

await withBrowser(async (studio) => {
  for (const { scene, file, width, height } of SCREENSHOTS) {
    const deviceScaleFactor = width < height ? width / PHONE.width : 1;
    const viewport = { width: width / deviceScaleFactor, height: height / deviceScaleFactor };
    await photograph(studio, `static/${file}`, { ...STILLS[scene], look: { viewport, deviceScaleFactor } });
  }
  console.log('The install screenshots are in static/screenshots.');
  if (process.argv[2] === 'screenshots') return;

  for (const [name, still] of Object.entries(STILLS))
    await photograph(studio, `${FOLDER}/${name}.webp`, still);
  const films = [];
  for (const movie of Object.values(MOVIES)) films.push(await film(studio, movie));
  await writeSideBySide(films, `${FOLDER}/play.webp`);
  console.log(`The README's pictures are in ${FOLDER}.`);
});
