import type { Arena } from '../rules/engine';
import { paintBitmap, type Bitmap } from './canvas';
import { MOTIFS } from './element-looks';
import { loadPictures, PICTURE_SIZE, pictures } from './pictures';

/** More pixels than this to a CSS pixel cost time and show nothing. */
const MOST_DENSITY = 2;

/** The theme's custom properties that a floor is painted in. */
const COLOURS = {
  stone: '--arena-stone',
  light: '--arena-light',
  joint: '--arena-joint',
  cut: '--arena-cut',
  rim: '--arena-rim',
  wall: '--arena-wall',
  glow: '--arena-glow',
  line: '--line',
  lantern: '--scene-lantern',
};
export type FloorColours = Record<keyof typeof COLOURS, string>;

/** What drawing needs to know of the page, as data that a worker can be sent. */
export interface Display {
  /** Of the canvas, in pixels. */
  width: number;
  height: number;
  colours: FloorColours;
  night: boolean;
  /** Each drawing by its name, and the brushed character of each ground by that character. */
  pictures: Record<string, Bitmap>;
}

const motifsOf = ({ terrain }: Arena): (typeof MOTIFS.wood)[] =>
  (terrain?.grounds ?? []).map(({ element }) => MOTIFS[element]);

const brushFont = (): string =>
  `700 ${PICTURE_SIZE * 0.8}px ${getComputedStyle(document.documentElement).getPropertyValue('--font-brush')}`;

/** A worker has none of the page's fonts. */
function brush({ character, colour }: typeof MOTIFS.wood): [string, Bitmap] {
  const picture = paintBitmap(PICTURE_SIZE, PICTURE_SIZE, (paper) => {
    Object.assign(paper, { font: brushFont(), textAlign: 'center', lineWidth: 4 });
    Object.assign(paper, { fillStyle: colour, strokeStyle: '#2f2a2673' });
    paper.fillText(character, PICTURE_SIZE / 2, PICTURE_SIZE * 0.77);
    paper.strokeText(character, PICTURE_SIZE / 2, PICTURE_SIZE * 0.77);
  });
  return [character, picture];
}

/** The theme is read from `within`. It has the drawings that `loadPictures` has brought, and any that it brings later. */
export function displayFor(
  arena: Arena,
  width: number,
  height: number,
  within: Element = document.documentElement,
): Display {
  Object.assign(pictures, Object.fromEntries(motifsOf(arena).map(brush)));
  const style = getComputedStyle(within);
  const colours = Object.entries(COLOURS).map(([name, property]) => [
    name,
    style.getPropertyValue(property).trim(),
  ]);
  const night = style.colorScheme.includes('dark');
  return { width, height, colours: Object.fromEntries(colours), night, pictures };
}

/**
 * Reports a canvas's display now, and whenever it has to be drawn afresh. Returns what stops it.
 * It waits for the `drawings` named, or else for all.
 */
export function watchDisplay(
  canvas: HTMLCanvasElement,
  arena: Arena,
  ondisplay: (display: Display) => void,
  drawings?: string[],
): () => void {
  const watching = new AbortController();
  const { signal } = watching;

  async function report(): Promise<void> {
    await loadPictures(drawings);
    if (signal.aborted || !canvas.clientWidth) return;
    const density = Math.min(MOST_DENSITY, devicePixelRatio);
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((css) => Math.round(css * density));
    ondisplay(displayFor(arena, width, height, canvas));
  }

  const observer = new ResizeObserver(report);
  observer.observe(canvas);
  canvas.addEventListener('contextrestored', report, { signal });
  // Zooming changes the density without always changing the box, and iOS empties a hidden page's canvases.
  addEventListener('resize', report, { signal });
  document.addEventListener('visibilitychange', report, { signal });
  // The floor does not wait for the brush face, and does without if it never comes.
  const characters = motifsOf(arena).map(({ character }) => character);
  if (characters.length > 0 && !document.fonts.check(brushFont(), characters.join('')))
    document.fonts.load(brushFont(), characters.join('')).then(report, () => {});

  return () => {
    observer.disconnect();
    watching.abort();
  };
}
