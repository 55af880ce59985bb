// A worker cannot read SVG, so the page turns each drawing into pixels. That is slow: a start does only those it shows.
import { paintBitmap, type Bitmap } from './canvas';
import { DRAWINGS } from './drawings';

export const PICTURE_SIZE = 256;

/** Those that are ready, by name. */
export const pictures: Record<string, Bitmap> = {};
const asked: Record<string, Promise<void>> = {};

async function paint(name: string): Promise<void> {
  const image = new Image();
  // Firefox draws no SVG that lacks a size.
  const sized = DRAWINGS[name].replace('<svg', `<svg width="${PICTURE_SIZE}" height="${PICTURE_SIZE}"`);
  image.src = `data:image/svg+xml,${encodeURIComponent(sized)}`;
  await new Promise((resolve) => (image.onload = resolve));
  pictures[name] = paintBitmap(PICTURE_SIZE, PICTURE_SIZE, (paper) => paper.drawImage(image, 0, 0), true);
}

/** Resolves once the named drawings are in `pictures`. */
export const loadPictures = (names = Object.keys(DRAWINGS)): Promise<unknown> =>
  Promise.all(names.map((name) => (asked[name] ??= paint(name))));

/** A drawing that nothing has asked for yet. */
export const nextPicture = (): string | undefined => Object.keys(DRAWINGS).find((name) => !(name in asked));
