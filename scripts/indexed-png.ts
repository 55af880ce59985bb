// Flat drawings need few colours, and a palette PNG is a fraction of the size a browser writes.
import { crc32, deflateSync } from 'node:zlib';

/** Colours closer than this, in RGBA steps, share a palette entry. */
const TOLERANCE = 48;
/** A colour that covers this share of the picture is a fill, and always has its own entry. */
const FILL_SHARE = 0.002;
const MAX_COLOURS = 256;
const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const EIGHT_BIT_PALETTE = [8, 3, 0, 0, 0];

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(name: string, data: Uint8Array | number[]): Buffer {
  const body = Buffer.from([...Buffer.from(name), ...data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

/** The commonest colours choose first, so flat fills stay exact and only soft edges are rounded. */
function quantise(pixels: number[]): { palette: Buffer[]; entries: Map<number, number> } {
  const counts = new Map<number, number>();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const palette: Buffer[] = [];
  const entries = new Map<number, number>();
  for (const [pixel, count] of [...counts].sort((a, b) => b[1] - a[1])) {
    const colour = uint32(pixel);
    const gaps = palette.map((entry) => Math.hypot(...[...entry].map((value, i) => value - colour[i])));
    const least = Math.min(...gaps);
    const isNew = (least > TOLERANCE || count > pixels.length * FILL_SHARE) && palette.length < MAX_COLOURS;
    entries.set(pixel, isNew ? palette.push(colour) - 1 : gaps.indexOf(least));
  }
  return { palette, entries };
}

export function indexedPng(rgba: Buffer, side: number): Buffer {
  const pixels = Array.from({ length: side * side }, (_, i) => rgba.readUInt32BE(i * 4));
  const { palette, entries } = quantise(pixels);
  // Each row starts with a zero: no filter.
  const rows = Buffer.alloc(side * (side + 1));
  pixels.forEach((pixel, i) => (rows[i + Math.floor(i / side) + 1] = entries.get(pixel)!));
  const colours = palette.flatMap(([red, green, blue]) => [red, green, blue]);
  const alphas = palette.map((colour) => colour[3]);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', [...uint32(side), ...uint32(side), ...EIGHT_BIT_PALETTE]),
    chunk('PLTE', colours),
    chunk('tRNS', alphas),
    chunk('IDAT', deflateSync(rows, { level: 9 })),
    chunk('IEND', []),
  ]);
}
