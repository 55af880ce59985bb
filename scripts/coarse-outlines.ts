// Snaps a TrueType font's outlines to a coarser grid. The brush face is traced far more finely than a
// title is ever shown, and round numbers compress much better.

/** In font units. At title sizes the change reads as the grain of the brush. */
const GRID = 8;
const FLAG = { shortX: 2, shortY: 4, repeat: 8, sameX: 16, sameY: 32 };
const GLYPH_HEADER = 10;
const AXES = [
  { short: FLAG.shortX, same: FLAG.sameX },
  { short: FLAG.shortY, same: FLAG.sameY },
];

function table(font: Buffer, tag: string): Buffer {
  const record = font.indexOf(tag);
  const start = font.readUInt32BE(record + 8);
  return font.subarray(start, start + font.readUInt32BE(record + 12));
}

/** Each step keeps the bytes it had, so nothing in the file moves. */
function snapGlyph(glyph: Buffer): void {
  const contours = glyph.length > 0 ? glyph.readInt16BE(0) : 0;
  if (contours <= 0) return;
  let at = GLYPH_HEADER + 2 * contours;
  const points = glyph.readUInt16BE(at - 2) + 1;
  at += 2 + glyph.readUInt16BE(at);

  const flags: number[] = [];
  while (flags.length < points) {
    const flag = glyph[at++];
    flags.push(...Array<number>(flag & FLAG.repeat ? glyph[at++] + 1 : 1).fill(flag));
  }

  for (const { short, same } of AXES) {
    let exact = 0;
    let snapped = 0;
    for (const flag of flags) {
      if (!(flag & short) && flag & same) continue;
      const sign = flag & same ? 1 : -1;
      exact += flag & short ? sign * glyph[at] : glyph.readInt16BE(at);
      let step = Math.round(exact / GRID) * GRID - snapped;
      if (flag & short) {
        glyph[at] = Math.max(0, Math.min(255, sign * step));
        step = sign * glyph[at++];
      } else at = glyph.writeInt16BE(step, at);
      snapped += step;
    }
  }
}

export function coarsenOutlines(font: Buffer): void {
  const [glyphs, index] = [table(font, 'glyf'), table(font, 'loca')];
  const longIndex = table(font, 'head').readInt16BE(50) === 1;
  const start = (i: number): number =>
    longIndex ? index.readUInt32BE(4 * i) : 2 * index.readUInt16BE(2 * i);
  const count = table(font, 'maxp').readUInt16BE(4);
  for (let i = 0; i < count; i++) snapGlyph(glyphs.subarray(start(i), start(i + 1)));
}
