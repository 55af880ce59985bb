import { DRAWINGS } from './drawings';

/** More pixels than this to a CSS pixel cost time and show nothing. */
const MOST_DENSITY = 2;
const PICTURE_SIZE = 256;

/** What drawing needs to know of the page, as data that a worker can be sent. */
export interface Look {
  /** Of the canvas, in pixels. */
  width: number;
  height: number;
  /** The theme's colour for each side. */
  sides: string[];
  pictures: Record<keyof typeof DRAWINGS, ImageBitmap>;
}

/** Firefox draws no SVG that lacks a size. */
export const addressOf = (svg: string): string =>
  `data:image/svg+xml,${encodeURIComponent(svg.replace('<svg', `<svg width="${PICTURE_SIZE}" height="${PICTURE_SIZE}"`))}`;

let pictures: Promise<Look['pictures']> | undefined;

/** A worker cannot read SVG, so the page turns each drawing into pixels. */
function loadPictures(): Promise<Look['pictures']> {
  return (pictures ??= Promise.all(
    Object.entries(DRAWINGS).map(async ([name, svg]) => {
      const image = new Image();
      image.src = addressOf(svg);
      await new Promise((resolve) => (image.onload = resolve));
      const canvas = new OffscreenCanvas(PICTURE_SIZE, PICTURE_SIZE);
      // Kept off the graphics card, where a lost context would take it along.
      canvas.getContext('2d', { willReadFrequently: true })!.drawImage(image, 0, 0);
      return [name, canvas.transferToImageBitmap()];
    }),
  ).then(Object.fromEntries));
}

/** Reports a canvas's look now, and whenever it has to be drawn afresh. Returns what stops it. */
export function watchLook(canvas: HTMLCanvasElement, onlook: (look: Look) => void): () => void {
  async function report(): Promise<void> {
    const pictures = await loadPictures();
    if (!canvas.clientWidth) return;
    const density = Math.min(MOST_DENSITY, devicePixelRatio);
    const style = getComputedStyle(canvas);
    onlook({
      width: Math.round(canvas.clientWidth * density),
      height: Math.round(canvas.clientHeight * density),
      sides: [0, 1].map((side) => style.getPropertyValue(`--side-${side}`).trim()),
      pictures,
    });
  }
  const observer = new ResizeObserver(report);
  observer.observe(canvas);
  canvas.addEventListener('contextrestored', report);
  // Zooming changes the density without always changing the box, and iOS empties a hidden page's canvases.
  addEventListener('resize', report);
  document.addEventListener('visibilitychange', report);
  return () => {
    observer.disconnect();
    canvas.removeEventListener('contextrestored', report);
    removeEventListener('resize', report);
    document.removeEventListener('visibilitychange', report);
  };
}
