// The floor: the stone stage (擂台), or a chapter's own place. It is painted round its centre, `FLOOR_WIDTH` wide whatever the arena's own size.
import type { Arena, Ground } from '../rules/engine';
import { boxPath, ovalPath, PAINT, paintAt, paintPath, type Context } from './canvas';
import type { Display, FloorColours } from './display';
import { MOTIFS } from './element-looks';
import { jitter, paintLayers, spotsRound } from './layers';
import { PLACES, type Place } from './places';
import { cliffLayers, patchLayers } from './terrain-art';

export const FLOOR_WIDTH = 360;
const HALF = FLOOR_WIDTH / 2;
const STONE = { width: 72, height: 56 };
/** Clockwise from heaven at the top, in Fuxi's order. A set bit is a whole line, the lowest bit innermost. */
const TRIGRAMS = [7, 6, 2, 4, 0, 1, 5, 3];

/** Laid over a place's daytime colours. */
const NIGHT = '#16245c52';
/** How bright terrain is at night: a little more than the floor, since it matters. */
const DUSK = 0.78;
const LANDMARKS = [-146, -92, -34, 34, 92, 146];

const halfDepthOf = ({ width, height }: Arena): number => (HALF * height) / width;

/** All that the camera moves over. */
export function paintGround(context: Context, arena: Arena, { colours, night, pictures }: Display): void {
  const depth = halfDepthOf(arena);
  const place = arena.place && PLACES[arena.place];
  if (place) paintPlace(context, depth, place, night);
  else {
    paintStones(context, depth, colours);
    paintTrigrams(context, colours);
  }
  paintPath(context, `M${-HALF} 0H${HALF}`, { stroke: '#c9932c', alpha: place ? 0.45 : 0.8 });
  if (night)
    for (const y of [-depth, 0, depth])
      for (const x of [-HALF, HALF]) paintGlow(context, x, y, place ? 100 : 165, colours);

  context.scale(FLOOR_WIDTH / arena.width, FLOOR_WIDTH / arena.width);
  paintFeatures(context, arena, night);
  for (const ground of arena.terrain?.grounds ?? [])
    paintAt(context, ground.x, ground.y, () => paintElementGround(context, ground, pictures));
  for (const { x, y, radius } of arena.terrain?.rocks ?? [])
    context.drawImage(pictures.rock, x - radius * 1.15, y - radius * 1.25, radius * 2.3, radius * 2.3);
}

function paintPlace(context: Context, depth: number, place: Place, night: boolean): void {
  const { ground, cut, light } = place;
  const whole = boxPath(-HALF, -depth, FLOOR_WIDTH, 2 * depth);
  paintPath(context, whole, { fill: ground });
  paintLayers(context, place.floor({ left: -HALF, top: -depth, right: HALF, bottom: depth }));
  context.globalAlpha = 0.45;
  paintTrigrams(context, { stone: ground, light: ground, cut });
  context.globalAlpha = 1;
  if (night) return paintPath(context, whole, { fill: NIGHT });
  const rays = context.createLinearGradient(0, -depth, 0, depth / 3);
  rays.addColorStop(0, `${light}70`);
  rays.addColorStop(1, `${light}00`);
  context.fillStyle = rays;
  for (const [x, width] of [
    [-110, 70],
    [0, 30],
    [70, 110],
  ])
    context.fill(new Path2D(`M${x} ${-depth}h${width}l-150 ${1.4 * depth}h${-1.4 * width}z`));
}

/** Of two patches that overlap the first counts, so it is painted last. At night all but embers are dimmed. */
function paintFeatures(context: Context, { terrain, place }: Arena, night: boolean): void {
  for (const patch of [...(terrain?.patches ?? [])].reverse())
    paintLayers(context, patchLayers(patch), night && patch.feature !== 'embers' ? DUSK : undefined);
  for (const cliff of terrain?.cliffs ?? [])
    paintLayers(context, cliffLayers(cliff, place), night ? DUSK : undefined);
}

/** Laid like bricks, and weathered by a fixed scatter. */
function paintStones(context: Context, depth: number, { stone, light, joint }: FloorColours): void {
  paintPath(context, boxPath(-HALF, -depth, FLOOR_WIDTH, 2 * depth), { fill: joint });
  const rows = 2 * Math.ceil(depth / STONE.height);
  const columns = FLOOR_WIDTH / STONE.width + 1;
  for (let nth = 0; nth < rows * columns; nth++) {
    const row = Math.floor(nth / columns);
    const x = ((nth % columns) - (row % 2) / 2) * STONE.width - HALF;
    const wear = (nth * nth * 7 + row * 5) % 11;
    paintAt(context, x + 1, (row - rows / 2) * STONE.height + 1, () => {
      paintPath(context, boxPath(0, 0, 70, 54, 4), { fill: stone, alpha: 1 - wear * 0.035 });
      paintPath(context, `M4 9q0-5 5-5h${8 + wear}`, { stroke: light, width: 1.5 });
      if (wear === 6) paintPath(context, 'M22 54l4-9-5-6m5 6 7-3', { stroke: joint, width: 1.5 });
      if (wear === 2) paintPath(context, 'M1 54q-1-7 4-6 3-4 6 1 6-1 6 5z', { fill: '#6fae5580' });
    });
  }
}

function paintTrigrams(
  context: Context,
  { stone, light, cut }: Pick<FloorColours, 'stone' | 'light' | 'cut'>,
): void {
  const octagon = 'M-45-108h90l63 63v90l-63 63h-90l-63-63v-90z';
  paintPath(context, ovalPath(122), { fill: stone, stroke: cut });
  paintPath(context, ovalPath(116), { stroke: cut, width: 3, dash: [1, 6.3] });
  paintPath(context, octagon, { fill: light, alpha: 0.45 });
  paintPath(context, octagon + ovalPath(57), { stroke: cut });
  context.save();
  context.lineCap = 'butt';
  for (const trigram of TRIGRAMS) {
    const lines = [0, 1, 2].map(
      (line) => `M-19 ${-72 - line * 11}${(trigram >> line) & 1 ? 'h38' : 'h14m10 0h14'}`,
    );
    paintPath(context, 'M22-53 45-108', { stroke: cut, width: 1 });
    paintPath(context, lines.join(''), { stroke: cut, width: 6 });
    context.rotate(Math.PI / 4);
  }
  context.restore();
  paintPath(context, ovalPath(50), { fill: light, stroke: cut });
  paintPath(context, 'M50 0a50 50 0 0 1-100 0 25 25 0 0 1 50 0 25 25 0 0 0 50 0', { fill: cut, stroke: cut });
  paintPath(context, ovalPath(7, 7, 25), { fill: cut });
  paintPath(context, ovalPath(7, 7, -25), { fill: light });
}

function paintElementGround(
  context: Context,
  { element, radius }: Ground,
  pictures: Display['pictures'],
): void {
  const { path, colour, core, character } = MOTIFS[element];
  const faintInk = `${PAINT.ink}73`;
  const inner = ovalPath(Math.max(0, radius - 20));
  paintPath(context, ovalPath(radius), { fill: `${colour}4d`, stroke: faintInk, width: 1.5 });
  paintPath(context, inner, { fill: core, alpha: 0.3 });
  paintPath(context, inner, { stroke: colour });
  context.drawImage(pictures[character], -radius * 0.53, -radius * 0.53, radius * 1.06, radius * 1.06);
  const marks = Math.round(radius / 5);
  for (let mark = 0; mark < marks; mark++) {
    paintAt(context, 0, radius - 10, () => {
      context.scale(0.7, 0.7);
      paintPath(context, path, { fill: colour, stroke: faintInk, width: 1 });
    });
    context.rotate((2 * Math.PI) / marks);
  }
}

/** What stays put round the ground: its edge and the lanterns. */
export function paintRim(context: Context, arena: Arena, { colours, night }: Display): void {
  const depth = halfDepthOf(arena);
  if (arena.place) paintEdge(context, depth, PLACES[arena.place], night);
  else paintStoneRim(context, depth, colours);
  paintLanterns(context, depth, colours);
}

function paintEdge(context: Context, depth: number, { edge, landmark }: Place, night: boolean): void {
  const brightness = night ? DUSK : undefined;
  const box = { left: -HALF - 6, top: -depth - 5, right: HALF + 6, bottom: depth + 6 };
  for (const x of LANDMARKS)
    paintAt(context, x, box.top - 1 + 5 * jitter(x), () => paintLayers(context, landmark, brightness));
  paintPath(context, boxPath(-HALF - 3, -depth - 3, FLOOR_WIDTH + 6, 2 * depth + 6), {
    stroke: '#4a4038',
    width: 7,
  });
  spotsRound(box, 19).forEach(([x, y], nth) =>
    paintAt(context, x, y, () => {
      const size = 0.9 + 0.2 * jitter(nth);
      context.scale(jitter(nth + 0.5) < 0.5 ? size : -size, size);
      paintLayers(context, edge, brightness);
    }),
  );
}

/** The wall, and the rim in both sides' colours. */
function paintStoneRim(context: Context, depth: number, { wall, rim, line }: FloorColours): void {
  const ground = boxPath(-HALF, -depth, FLOOR_WIDTH, 2 * depth);
  paintPath(context, boxPath(-190, depth - 10, 380, 32, 6), { fill: wall, stroke: line });
  paintPath(context, `M-152 ${depth + 10}v11m76 0v-11m76 0v11m76 0v-11m76 0v11`, {
    stroke: line,
    alpha: 0.4,
  });
  paintPath(context, boxPath(-190, -depth - 11, 380, 2 * depth + 21, 7), { fill: rim, stroke: line });
  paintPath(context, `M-185 0V${-depth - 5}H185V0`, { stroke: '#2b4a7a', width: 4, dash: [10, 7] });
  paintPath(context, `M-185 0V${depth + 5}H185V0`, { stroke: '#c8432f', width: 4 });
  context.clearRect(-HALF, -depth, FLOOR_WIDTH, 2 * depth);
  paintPath(context, ground, { stroke: line });
}

function paintLanterns(context: Context, depth: number, colours: FloorColours): void {
  const { wall, line, lantern } = colours;
  const edge = { stroke: line, width: 1.5 };
  for (const y of [-depth - 4, 0, depth + 4])
    for (const x of [-183, 183])
      paintAt(context, x, y, () => {
        paintGlow(context, 0, -7, 26, colours);
        paintPath(context, boxPath(-7, -4, 14, 12, 2), { fill: wall, ...edge });
        paintPath(context, ovalPath(8, 7, 0, -9), { fill: lantern, ...edge });
        paintPath(context, ovalPath(3, 7, 0, -9), { fill: '#f0c24b', stroke: line, width: 1 });
        paintPath(context, 'M-4-16.5h8', { stroke: line, width: 3 });
      });
}

function paintGlow(context: Context, x: number, y: number, radius: number, { glow }: FloorColours): void {
  const gradient = context.createRadialGradient(x, y, 0, x, y, radius);
  gradient.addColorStop(0, glow);
  // A canvas would fade to plain `transparent` through grey.
  gradient.addColorStop(1, '#ffb44500');
  context.fillStyle = gradient;
  context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}
