/** The help's pictures, on a diorama's 320 × 200 sheet. */
import star from '$lib/ui/icons/star.svg?raw';
import { ECONOMY } from '../../campaign';
import type { DRAWINGS } from '../../stage/drawings';
import { FIRST_RULESET } from '../../content';
import { ovalPath, PAINT } from '../../stage/canvas';
import { MOTIFS } from '../../stage/element-looks';
import { inked, svgOf, type Layer } from '../../stage/layers';
import { PLACES } from '../../stage/places';
import { SHAPES, type Shape } from '../../stage/shapes';
import { bannerOf, SIDE_PAINT, UNIFORMS } from '../../stage/sides';
import { cliffLayers, patchLayers } from '../../stage/terrain-art';
import { hitFactor, kindOf, type Element, type Side } from '../../rules/engine';

export interface SketchContent {
  /** Its colour, if it is not the stone's. */
  floor?: string;
  under?: string;
  figures: [name: keyof typeof DRAWINGS, x: number, feet: number, size: number, side?: Side][];
  over?: string;
}

const FIRE_ON_METAL =
  kindOf(FIRST_RULESET, { element: 'fire' }).figures.hit * hitFactor(FIRST_RULESET, 'fire', 'metal');

const words = (text: string | number, x: number, y: number, size: number, pigment: string): string =>
  `<text x="${x}" y="${y}" font-size="${size}" font-weight="800" text-anchor="middle" fill="var(--${pigment})" stroke-width="8" paint-order="stroke">${text}</text>`;

const placed = (layers: Layer[], x: number, y: number, size: number): string =>
  `<g transform="matrix(${size} 0 0 ${size} ${x} ${y})">${svgOf(layers)}</g>`;

/** A mark of the fight's own, enlarged. */
function mark(name: Shape, x: number, y: number, size = 3): string {
  const [, path, fill, lines = '', stroke = PAINT.ink] = SHAPES[name];
  return placed(
    [
      [path, inked(fill, 1.2)],
      [lines, { stroke }],
    ],
    x,
    y,
    size,
  );
}

/** A side's base and banner, round the feet of a drawing. */
export const sideMarks = (side: Side): string =>
  svgOf(UNIFORMS[side].base) + placed(bannerOf(side, 44), -22, -66, 0.8);

/** Where a power of this side's will land. */
const warning = (side: Side, x: number, y: number, radius: number): string =>
  svgOf([
    [
      ovalPath(radius, radius, x, y),
      { fill: '#ea5a3240', stroke: SIDE_PAINT[side], width: 5, dash: side ? [12, 12] : [0] },
    ],
  ]);

const trail = (path: string): string =>
  svgOf([[path, { stroke: PAINT.ink, width: 4, alpha: 0.5, dash: [2, 11] }]]);

/** A patch in its own chapter's place, with someone on it. */
const onPatch = (feature: string, place: Element, who: string): SketchContent => ({
  floor: PLACES[place].ground,
  under: placed(patchLayers({ feature, left: 0, top: 0, right: 136, bottom: 64 }), 24, 28, 2),
  figures: [[who, 226, 134, 96, 0]],
});

/** By the id of a feature. */
export const FEATURE_SCENES: Record<string, SketchContent> = {
  thicket: onPatch('thicket', 'wood', 'wood'),
  embers: onPatch('embers', 'fire', 'fire'),
  terrace: onPatch('terrace', 'earth', 'earth'),
  ice: onPatch('ice', 'water', 'water'),
};

export const NARROWS: SketchContent = {
  floor: PLACES.metal.ground,
  under: [62, 258].map((x) => placed(cliffLayers({ x: 0, y: 0, radius: 52 }), x, 104, 1.05)).join(''),
  figures: [['metal', 160, 140, 80, 0]],
};

/** By the id of a specialist: its power at work. */
export const SPECIALIST_SCENES: Record<string, SketchContent> = {
  herbalist: {
    under: trail('M110 84q60-70 120-6'),
    figures: [
      ['herbalist', 76, 168, 116, 0],
      ['earth', 240, 168, 96, 0],
    ],
    over: mark('gourd', 172, 48, 2.4) + mark('cure', 288, 84) + mark('cure', 194, 122, 2),
  },
  firecracker: {
    under: warning(0, 236, 122, 70) + trail('M104 80q44-70 96-20'),
    figures: [
      ['firecracker', 68, 168, 116, 0],
      ['metal', 212, 132, 64, 1],
      ['wood', 262, 164, 64, 1],
    ],
    over: mark('cracker', 156, 42, 2.2) + mark('bang', 252, 78, 0.9),
  },
  lion: {
    figures: [
      ['water', 46, 170, 66, 1],
      ['fire', 274, 170, 66, 1],
      ['lion', 160, 162, 116, 0],
    ],
    over: mark('roar', 160, 104, 1.9) + mark('drawn', 40, 70) + mark('drawn', 280, 70),
  },
  blade: {
    under: trail('M30 170Q70 40 130 60t120 60'),
    figures: [
      ['earth', 140, 184, 64, 1],
      ['herbalist', 268, 176, 76, 1],
      ['blade', 164, 112, 100, 0],
    ],
    over: mark('slash', 268, 140, 0.8),
  },
  wave: {
    figures: [
      ['wave', 70, 168, 116, 0],
      ['fire', 262, 168, 84, 1],
    ],
    over: mark('breaker', 176, 136, 4) + mark('parted', 288, 62),
  },
};

const MIDDLE = '<path d="M12 100h296" opacity=".3"/>';
const ENEMY: SketchContent['figures'] = [
  ['fire', 90, 82, 66, 1],
  ['metal', 230, 82, 66, 1],
];

/** By topic, in the order that the page tells them. */
export const SCENES: Record<'steps' | 'marks' | 'stakes' | 'terrain', Record<string, SketchContent>> = {
  steps: {
    scout: { under: MIDDLE, figures: ENEMY, over: words('?', 160, 176, 72, 'gold') },
    place: {
      under: `${MIDDLE}<circle cx="230" cy="160" r="30" stroke="var(--vermilion)"/>`,
      figures: [...ENEMY, ['water', 90, 178, 68, 0]],
      over: '<path d="M224 164q0-12 12-8l18 14q30-16 44 14l4 14h-52l-8-16z" fill="var(--on-pigment)" stroke-width="4"/>',
    },
    fight: {
      under: '<path d="M20 120h26m-32 22h24m236-22h26m-18 22h24" opacity=".4"/>',
      figures: [
        ['water', 96, 160, 110, 0],
        ['fire', 224, 160, 110, 1],
      ],
      over: mark('spark', 160, 90),
    },
  },
  marks: {
    overcome: {
      figures: [
        ['fire', 84, 172, 104, 0],
        ['metal', 228, 172, 104, 1],
      ],
      over: words(`克${Math.round(FIRE_ON_METAL)}`, 216, 62, 56, 'gold'),
    },
    feed: {
      under: '<path d="M70 110q90 60 180 0" stroke="var(--pine)" stroke-width="14"/>',
      figures: [
        ['wood', 70, 168, 104, 0],
        ['fire', 250, 168, 104, 0],
      ],
      over: words('生', 160, 156, 52, 'leaf'),
    },
    hinder: {
      figures: [
        ['water', 84, 168, 110, 1],
        ['fire', 240, 168, 110, 1],
      ],
      over: mark('slowed', 84, 166) + mark('weakened', 186, 72),
    },
    warning: {
      under: warning(1, 96, 118, 72) + trail('M168 104h50'),
      figures: [
        ['metal', 96, 156, 88, 0],
        ['firecracker', 252, 156, 96, 1],
      ],
    },
    rage: {
      under:
        '<rect x="9" y="9" width="302" height="182" rx="16" stroke="var(--arena-rage)" stroke-width="14"/>',
      figures: [
        ['earth', 96, 160, 110, 0],
        ['wood', 224, 160, 110, 1],
      ],
      over: mark('rage', 140, 58) + mark('rage', 278, 58),
    },
  },
  stakes: {
    bagua: {
      figures: [['bagua', 80, 145, 116]],
      over:
        words(`+${ECONOMY.firstWin}`, 228, 88, 50, 'leaf') +
        words(`−${ECONOMY.loss}`, 228, 152, 50, 'scene-lantern'),
    },
    stars: {
      figures: [['wood', 160, 176, 90, 0]],
      over: [40, 120, 200]
        .map((x) => `<svg x="${x}" y="${x === 120 ? 8 : 30}" width="80" height="80">${star}</svg>`)
        .join(''),
    },
    feat: {
      figures: [['lion', 100, 168, 116, 0]],
      over: svgOf([['M192 56h92v92h-92z', inked('#2c7358', 4)]]) + words('奇', 238, 124, 62, 'on-pigment'),
    },
  },
  terrain: {
    rocks: {
      under: '<path d="M104 148q60 56 130 20 40-22 44-92m-18 16l18-20 16 22" stroke="var(--vermilion)"/>',
      figures: [
        ['rock', 186, 136, 130],
        ['metal', 60, 140, 90, 0],
      ],
    },
    ground: {
      under: `<circle cx="160" cy="100" r="88" fill="${MOTIFS.water.colour}" fill-opacity=".4" stroke="${MOTIFS.water.colour}"/>`,
      figures: [['water', 166, 150, 116, 0]],
      over: mark('favoured', 98, 84),
    },
  },
};
