// The features of terrain, in the arena's units. Each has a texture of its own, so colour is not all that tells it.
import type { Box, Circle, Element, Patch } from '../rules/engine';
import { boxPath, PAINT } from './canvas';
import { dot, inked, jitter, marks, SHADE, spotsIn, spotsRound, type Layer, type Spot } from './layers';

const inset = ({ left, top, right, bottom }: Box, by: number): Box => ({
  left: left + by,
  top: top + by,
  right: right - by,
  bottom: bottom - by,
});

const pathOf = ({ left, top, right, bottom }: Box, corner: number, down = 0): string =>
  boxPath(left, top + down, right - left, bottom - top, corner);

/** A box with a lumpy edge and one line round it all. */
function lumpy(box: Box, lump: string, fill: string, stroke: string): Layer[] {
  const inner = inset(box, 7);
  const edge = marks(spotsRound(inner, 14), lump);
  return [
    [edge, { stroke, width: 3.5 }],
    [edge, { fill }],
    [pathOf(inner, 0), { fill }],
  ];
}

function thicket(box: Box): Layer[] {
  const clumps = spotsIn(inset(box, 7), 27, 0.35);
  const berries = clumps.filter((_, nth) => nth % 3 === 0);
  return [
    ...lumpy(box, dot(9), '#79a657', '#2f5238'),
    [
      marks(clumps, 'm-11 7l-3-7 5 1-1-8 6 4 4-8 3 8 7-4-1 8 5-1-4 7z'),
      { fill: '#4d8548', stroke: '#2f5238', width: 1.2 },
    ],
    [
      marks(clumps, 'm-9 7c0-12 16-12 13-4-2 4-8 0-2-4q6-3 9 5m-17-6-3-2m9-2v-3m7 4 3-2'),
      { stroke: '#5a3d28', width: 1.4 },
    ],
    [marks(berries, `m-7-4${dot(2)}`), { fill: '#f5c3cb' }],
  ];
}

function embers(box: Box): Layer[] {
  const coals = spotsIn(inset(box, 5), 16, 0.55);
  const flames = spotsIn(inset(box, 8), 40);
  return [
    ...lumpy(box, 'm-9-3 5-6 9 1 4 7-4 9-10 1z', '#d2693a', '#5c3028'),
    [marks(coals, 'm-8-2 4-5 8 1 4 5-4 7-9 0z'), { fill: '#86503f' }],
    [marks(coals, 'm-4-3 3-2 4 1'), { stroke: '#a86a52', width: 1.5 }],
    [
      marks(flames, 'm0 6c-9 0-7-9-4-11l2 3q-1-6 4-10c-1 7 10 16-2 18z'),
      { fill: '#ffb13d', stroke: '#c23d22', width: 1.2 },
    ],
    [marks(flames, 'm0 5q-5-2 0-8 5 6 0 8z'), { fill: '#fff1b8' }],
  ];
}

const TERRACE_HEIGHT = 16;

/** Its top is the patch, and its face hangs below. */
function terrace(box: Box): Layer[] {
  const { left, right, bottom } = box;
  const middle = (left + right) / 2;
  return [
    [pathOf(inset(box, -3), 10, TERRACE_HEIGHT + 2), SHADE],
    [pathOf(box, 8, TERRACE_HEIGHT), inked('#b57f45')],
    [
      `M${left + 5} ${bottom + 5.5}H${right - 5}m-7 5H${left + 5}`,
      { stroke: '#8a5c30', width: 1.2, dash: [14, 5] },
    ],
    [pathOf(box, 8), inked('#f8ebc4')],
    [pathOf(inset(box, 6), 4), { stroke: '#cf9f5e', width: 3, dash: [7, 7] }],
    [marks(spotsIn(inset(box, 12), 34, 0), 'm-7 3 7-6 7 6'), { stroke: '#dfc48a', width: 2.5 }],
    [`M${middle - 13} ${bottom}h26l3 20h-32zm-1 7h28m1 6.5h-30`, inked('#e9d2a0', 1.2)],
  ];
}

function ice(box: Box): Layer[] {
  const inner = inset(box, 12);
  return [
    [pathOf(box, 12), { fill: '#7dbbdd', stroke: '#3f7fae' }],
    [pathOf({ ...inset(box, 1), top: box.top + 5 }, 11), { fill: '#a9dbf1' }],
    [marks(spotsIn(inner, 62), 'm-14-5 10 4 5-5m-5 5 3 8 11 2'), { stroke: '#6aaed4', width: 1.2 }],
    [marks(spotsIn(inner, 40, 0.5), 'm-8 7 13-14m-2 12 7-8'), { stroke: '#fff', width: 2.5, alpha: 0.85 }],
  ];
}

const PATCHES: Record<string, (box: Box) => Layer[]> = { thicket, embers, terrace, ice };

/** A feature that has no drawing is at least marked out. */
export const patchLayers = (patch: Patch): Layer[] =>
  PATCHES[patch.feature]?.(patch) ?? [[pathOf(patch, 8), { ...SHADE, stroke: PAINT.ink, dash: [6, 5] }]];

function cornersOf({ x, y, radius }: Circle, roughness: number): Spot[] {
  const count = Math.max(7, Math.round(radius / 4));
  return Array.from({ length: count }, (_, nth) => {
    const angle = ((nth + 0.6 * jitter(nth + radius)) / count) * 2 * Math.PI;
    const reach = radius - roughness * jitter(nth * 3 + radius);
    return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
  });
}

const polygon = (corners: Spot[], down = 0): string =>
  `M${corners.map(([x, y]) => [x, y + down]).join(' ')}z`;

/** Spots about `gap` apart, at least `margin` inside a circle. */
function spotsWithin({ x, y, radius }: Circle, gap: number, margin: number): Spot[] {
  const box = { left: x - radius, top: y - radius, right: x + radius, bottom: y + radius };
  return spotsIn(box, gap, 0.5).filter((spot) => Math.hypot(spot[0] - x, spot[1] - y) < radius - margin);
}

/** A rocky foot, and peak behind peak on it. */
function crags(cliff: Circle): Layer[] {
  const foot = cornersOf(cliff, 7);
  const peaks = spotsWithin(cliff, 36, 24).flatMap((spot, nth): Layer[] => [
    [
      marks([spot], 'm-25 14 8-22 7-4 8-20 9 7 5 17 6 3 7 19q-25 7-50 0z'),
      inked(nth % 2 ? '#b3aeb6' : '#a39eaa'),
    ],
    [marks([spot], 'm-2-32 9 7 5 17 6 3 7 19-20 3-3-22z'), SHADE],
    [
      marks([spot], 'm-22 16a5 5 0 0 1 1-9 6 6 0 0 1 11 0 5 5 0 0 1 1 9z'),
      inked(nth % 3 ? '#dd7a45' : '#f0c24b', 1),
    ],
  ]);
  const brink = cornersOf({ ...cliff, y: cliff.y - 6, radius: cliff.radius - 6 }, 7);
  return [
    [polygon(foot, 5), SHADE],
    [polygon(foot), inked('#6f6a78', 2)],
    [polygon(brink), { fill: '#8f8a96' }],
    ...peaks,
  ];
}

/** A hole in the lake, with floes in it. */
function openWater(hole: Circle): Layer[] {
  const shore = cornersOf(hole, 8);
  return [
    [polygon(shore), { fill: '#c4e4f4', stroke: '#46617e' }],
    [polygon(cornersOf({ ...hole, y: hole.y + 3, radius: hole.radius - 5 }, 8)), { fill: '#35699f' }],
    [marks(spotsWithin(hole, 30, 20), 'm-10 0q5-5 10 0t10 0'), { stroke: '#6fa5d2', width: 1.5 }],
    [
      marks(spotsWithin(hole, 58, 26), 'm-12 0 6-7 13 1 5 7-7 6-12-1z'),
      { fill: '#eef7fb', stroke: '#24487f', width: 1.2 },
    ],
  ];
}

/** What bars the way on the lake is open water. */
export const cliffLayers = (cliff: Circle, place?: Element): Layer[] =>
  place === 'water' ? openWater(cliff) : crags(cliff);
