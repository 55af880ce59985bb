/** The help's pictures, on a diorama's 320 × 200 sheet. */
import star from '$lib/ui/icons/star.svg?raw';
import { ECONOMY } from '../../campaign';
import type { DRAWINGS } from '../../stage/drawings';
import { FIRST_RULESET } from '../../content';
import { MOTIFS, SHAPES } from '../../stage';
import { hitFactor, kindOf, type Side } from '../../rules/engine';

export interface SketchContent {
  under?: string;
  figures: [name: keyof typeof DRAWINGS, x: number, feet: number, size: number, side?: Side][];
  over?: string;
}

const FIRE_ON_METAL =
  kindOf(FIRST_RULESET, { element: 'fire' }).figures.hit * hitFactor(FIRST_RULESET, 'fire', 'metal');

const words = (text: string | number, x: number, y: number, size: number, pigment: string): string =>
  `<text x="${x}" y="${y}" font-size="${size}" font-weight="800" text-anchor="middle" fill="var(--${pigment})" stroke-width="8" paint-order="stroke">${text}</text>`;

/** A mark of the fight's own, three times its size. */
const mark = (name: keyof typeof SHAPES, x: number, y: number): string =>
  `<path d="${SHAPES[name][1]}" fill="${SHAPES[name][2]}" stroke-width="1.2" transform="matrix(3 0 0 3 ${x} ${y})"/>`;

const MIDDLE = '<path d="M12 100h296" opacity=".3"/>';
const ENEMY: SketchContent['figures'] = [
  ['fire', 90, 76, 68, 1],
  ['metal', 230, 76, 68, 1],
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
