// Composes a result as a page of the picture book: the landscape, a title, the framed board, a signboard and a seal.
import landscape from './landscape.svg?raw';

/**
 * SVG markup, which may use the theme's `var(--…)`; an `<svg>` that is on screen, or a box that holds several;
 * or a canvas, image or bitmap.
 */
export type Artwork = string | SVGSVGElement | HTMLElement | ImageBitmap;

type Picture = HTMLCanvasElement | HTMLImageElement | ImageBitmap;

export interface PictureCard {
  /** Any shape. It is fitted whole into the frame. An SVG needs a `viewBox`. */
  artwork: Artwork;
  /** From a dictionary's `brush` group, such as the game's name. */
  title: string;
  /** A line under the title: the mode, the day or the level. */
  caption?: string;
  /** The signboard's large figure, already in words: "12,345". */
  score: string;
  /** What the figure counts: "points". */
  scoreLabel?: string;
  /** From a `brush` group: a character or two, or one short word. */
  seal: string;
  sealTone?: 'vermilion' | 'indigo' | 'pine';
}

type Pen = CanvasRenderingContext2D;
type Box = [x: number, y: number, width: number, height: number];

const WIDTH = 1080;
const HEIGHT = 1440;
const MIDDLE = WIDTH / 2;
/** The most room that the artwork may take. */
const ROOM = { top: 300, width: 820, height: 820 };
const FRAME = 22;
const OUTLINE = 6;
/** What a stylesheet may have given a live drawing. An image of it sees no stylesheet. */
const PAINT =
  /^(fill|stroke|stop-|opacity|color$|display|visibility|transform|translate|rotate|scale|font-(size|weight)|text-anchor)/;

const token = (name: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

function markupOf(live: SVGSVGElement): string {
  const copy = live.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll<SVGElement>('*');
  live.querySelectorAll('*').forEach((element, index) => {
    // What `<use>` repeats takes its paint from each place where it is used.
    if (element.closest('defs, symbol')) return;
    const style = getComputedStyle(element);
    for (const name of style) {
      const value = PAINT.test(name) && style.getPropertyValue(name);
      // Older browsers compute `none` here even beside a `transform` attribute, which it would override.
      if (value && !(name === 'transform' && value === 'none')) copies[index].style.setProperty(name, value);
    }
  });
  copy.removeAttribute('style');
  return copy.outerHTML;
}

/** The drawings in `box` as one, each where it stands on screen. */
function collageOf(box: HTMLElement): string {
  const { left, top, width, height } = box.getBoundingClientRect();
  const parts = [...box.querySelectorAll<SVGSVGElement>('svg:not(svg svg)')].map((live) => {
    const at = live.getBoundingClientRect();
    const place = `x="${at.left - left}" y="${at.top - top}" width="${at.width}" height="${at.height}"`;
    return markupOf(live).replace('<svg', `<svg ${place} overflow="visible"`);
  });
  const ground = `<rect width="100%" height="100%" fill="${getComputedStyle(box).backgroundColor}"/>`;
  return `<svg viewBox="0 0 ${width} ${height}">${ground}${parts.join('')}</svg>`;
}

function drawable(artwork: Artwork): string | Picture {
  if (artwork instanceof SVGSVGElement) return markupOf(artwork);
  if (artwork instanceof HTMLCanvasElement || artwork instanceof HTMLImageElement) return artwork;
  return artwork instanceof HTMLElement ? collageOf(artwork) : artwork;
}

/** An image of a drawing, as large as fits `width` by `height`. */
async function imageOf(markup: string, width: number, height: number): Promise<HTMLImageElement> {
  const themed = markup.replace(/var\(--([\w-]+)\)/g, (whole, name) => token(name) || whole);
  const svg = new DOMParser().parseFromString(themed, 'text/html').querySelector('svg')!;
  const [, , across = width, down = height] =
    svg
      .getAttribute('viewBox')
      ?.split(/[\s,]+/)
      .map(Number) ?? [];
  const scale = Math.min(width / across, height / down);
  svg.setAttribute('width', `${Math.round(across * scale)}`);
  svg.setAttribute('height', `${Math.round(down * scale)}`);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  await image.decode();
  return image;
}

function plate(pen: Pen, box: Box, radius: number, fill: string, outline = token('ink')): void {
  pen.beginPath();
  pen.roundRect(...box, radius);
  Object.assign(pen, { fillStyle: fill, strokeStyle: outline, lineWidth: OUTLINE });
  pen.fill();
  pen.stroke();
}

const inset = ([x, y, width, height]: Box, by: number): Box => [
  x + by,
  y + by,
  width - 2 * by,
  height - 2 * by,
];
const lowered = ([x, y, width, height]: Box, by: number): Box => [x, y + by, width, height];

/** Writes a centred line, smaller if it must be to fit `width`. */
function write(pen: Pen, text: string, [x, y, width, size]: Box, colour: string, face = 'font-body'): void {
  pen.font = `800 ${size}px ${token(face)}`;
  pen.font = `800 ${Math.min(size, (size * width) / pen.measureText(text).width)}px ${token(face)}`;
  Object.assign(pen, { fillStyle: colour, textAlign: 'center', textBaseline: 'middle' });
  pen.fillText(text, x, y);
}

/** Returns the frame's box. */
function drawFramed(pen: Pen, image: Picture): Box {
  const scale = Math.min(ROOM.width / image.width, ROOM.height / image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  const box: Box = [MIDDLE - width / 2, ROOM.top + (ROOM.height - height) / 2, width, height];
  const frame = inset(box, -FRAME);
  plate(pen, lowered(frame, 14), 40, token('shadow'), 'transparent');
  plate(pen, frame, 40, token('ochre'));
  plate(pen, inset(box, -OUTLINE / 2), 22, token('well'));
  pen.save();
  pen.beginPath();
  pen.roundRect(...box, 19);
  pen.clip();
  pen.drawImage(image, ...box);
  pen.restore();
  return frame;
}

/** It hangs under the frame on two cords. */
function drawSignboard(pen: Pen, top: number, { score, scoreLabel }: PictureCard): void {
  const board: Box = [MIDDLE - 250, top + 30, 500, 164];
  plate(pen, lowered(board, 10), 30, token('shadow'), 'transparent');
  plate(pen, board, 30, token('gold'));
  plate(pen, inset(board, 14), 18, token('on-pigment'), token('gold-shade'));
  for (const x of [-190, 190]) plate(pen, [MIDDLE + x - 9, top - 12, 18, 58], 9, token('vermilion'));
  write(pen, score, [MIDDLE, top + (scoreLabel ? 100 : 118), 430, 88], token('ink'));
  if (scoreLabel) write(pen, scoreLabel, [MIDDLE, top + 156, 430, 30], token('vermilion-shade'));
}

function drawSeal(pen: Pen, x: number, y: number, { seal, sealTone = 'vermilion' }: PictureCard): void {
  const box: Box = [-88, -88, 176, 176];
  pen.save();
  pen.translate(x, y);
  pen.rotate(-0.14);
  plate(pen, box, 30, token(sealTone), token(sealTone));
  plate(pen, inset(box, 13), 20, token(sealTone), token('on-pigment'));
  write(pen, seal, [0, 4, 130, 122], token('on-pigment'), 'font-brush');
  pen.restore();
}

/** Draws the card in the theme that is on screen. `footer` names the app and where to find it. */
export async function drawPictureCard(card: PictureCard, footer: string): Promise<HTMLCanvasElement> {
  const artwork = drawable(card.artwork);
  const [backdrop, image] = await Promise.all([
    imageOf(landscape, WIDTH, HEIGHT),
    typeof artwork === 'string' ? imageOf(artwork, ROOM.width, ROOM.height) : artwork,
    // A canvas does not wait for a font. If one cannot be had, the system's stands in.
    document.fonts
      .load(`800 1em ${token('font-brush')}`, card.title + card.seal + card.score)
      .catch(() => {}),
  ]);
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext('2d')!;
  pen.drawImage(backdrop, 0, 0);
  write(pen, card.title, [MIDDLE, card.caption ? 128 : 160, 760, 124], token('text'), 'font-brush');
  if (card.caption) write(pen, card.caption, [MIDDLE, 226, 620, 38], token('text-soft'));
  const [, top, , height] = drawFramed(pen, image);
  drawSignboard(pen, top + height, card);
  // Clear of the artwork, whose last corner may hold the best piece.
  drawSeal(pen, MIDDLE + 350, top + height + 80, card);
  write(pen, footer, [MIDDLE, HEIGHT - 62, 760, 30], token('text'));
  plate(pen, inset([0, 0, WIDTH, HEIGHT], 22), 36, 'transparent', token('vermilion'));
  return canvas;
}
