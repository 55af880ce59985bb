// Each chapter's own place, by the element of its season. Lengths are those of a floor 360 wide.
import type { Box, Element } from '../rules/engine';
import { dot, inked, marks, SHADE, spotsIn, type Layer } from './layers';
import type { Shape } from './shapes';

export interface Place {
  /** The floor's colour, and that of the trigrams worn into it. */
  ground: string;
  cut: string;
  floor(box: Box): Layer[];
  /** What falls on it from the far end by day. */
  light: string;
  /** Repeated all round the floor, about 20 across. */
  edge: Layer[];
  /** Stands behind the far edge, and is up to 30 tall. */
  landmark: Layer[];
  /** What drifts over it, and how far in a second. */
  weather: { shape: Shape; across: number; down: number };
}

const line = (stroke: string, width = 1.4): Layer[1] => ({ stroke, width });

const tree = (crown: string, light: string): Layer[] => [
  ['M-3 6l1-16h4l1 16z', inked('#a9744a')],
  ['M-11-6a7 7 0 0 1-3-13 8 8 0 0 1 13-5 8 8 0 0 1 13 4 7 7 0 0 1-1 14q-5 3-11 0-6 3-11 0z', inked(crown)],
  ['M-11-15q1-5 6-5m8-1q4-1 6 3m-9 7q3 2 6 0', line(light, 2)],
];

export const PLACES: Record<Element, Place> = {
  // A clearing in the spring wood.
  wood: {
    ground: '#d3e3a9',
    cut: '#a9c47e',
    floor: (box) => [
      [marks(spotsIn(box, 120), dot(46, 22)), { fill: '#c8dc9b' }],
      [marks(spotsIn(box, 52), 'm-4 0-2-5m6 5v-7m4 7 2-5'), line('#9dbd72')],
      [marks(spotsIn(box, 84), `${dot(2.2)}m9 4${dot(1.7)}`), { fill: '#fdf3ee' }],
    ],
    light: '#fffbd0',
    edge: [
      ['M-9 8a6 6 0 0 1-2-11 8 8 0 0 1 13-6 7 7 0 0 1 9 7 6 6 0 0 1-3 10q-8 3-17 0z', inked('#5f9f52')],
      ['M-7-2q1-4 5-4', line('#a5d477', 2)],
      [`M4 2${dot(2)}`, { fill: '#f9cdd6' }],
    ],
    landmark: tree('#f4b3c2', '#fff0f2'),
    weather: { shape: 'petal', across: 16, down: 22 },
  },
  // Cracked clay under the summer's fire mountains.
  fire: {
    ground: '#edcdad',
    cut: '#cfa180',
    floor: (box) => [
      [marks(spotsIn(box, 130), dot(40, 24)), { fill: '#e5c09f' }],
      [marks(spotsIn(box, 74), 'm-20-6 12 5 9-6 14 3m-23 3 2 11-7 6m7-6 11 3'), line('#cfa180', 1.2)],
      [marks(spotsIn(box, 96), 'm-3 2 1-4h4l2 4z'), { fill: '#b08870' }],
    ],
    light: '#ff9a4d',
    edge: [
      ['M-12 4l2-10 9-5 10 4 3 10-6 7H-6z', inked('#66504c')],
      ['M-8-5l7-4 7 3-6 4z', { fill: '#8d726a' }],
      ['M-1 9l2-5-3-3m3 3 5-1', line('#ff9440')],
    ],
    landmark: [
      ['M-22 4q12-8 16-22H6q4 14 16 22z', inked('#8a5548')],
      ['M-6-18H6l3 8-5-2-3 7-4-7-6 2z', inked('#f9923a', 1)],
      ['M-4-18q-2-6 3-11 0 5 3 5l2-2q3 5 0 8z', inked('#ffd95e', 1)],
    ],
    weather: { shape: 'cinder', across: 7, down: -30 },
  },
  // Ploughed loess within a wall of rammed earth.
  earth: {
    ground: '#e6cd93',
    cut: '#c9a865',
    floor: (box) => [
      [
        marks(spotsIn({ ...box, right: box.left }, 34, 0), 'm0 0q60-14 120 0t120 0 120 0'),
        line('#dec283', 9),
      ],
      [marks(spotsIn(box, 88), 'm0 0v-9m0 6-4-5m4 5 4-5'), line('#bb9a52')],
    ],
    light: '#fff0b8',
    edge: [
      ['M-10-8h20v19h-20z', inked('#b9854b')],
      ['M-10-8h20V3h-20z', inked('#dbb070', 1.2)],
      ['M-7 7h8m-5-10h9', line('#96683a', 1)],
    ],
    landmark: [
      ['M-19 4l3-22q16-4 32 0l3 22z', inked('#d9a760')],
      ['M-17-17q3-8 12-7 5-3 11 0 9-1 11 7-17-3-34 0z', inked('#8fb557', 1.2)],
      ['M-6 2v-10a6 6 0 0 1 12 0V2z', inked('#6b4630', 1.2)],
    ],
    weather: { shape: 'dust', across: 48, down: 4 },
  },
  // A road through the autumn pass.
  metal: {
    ground: '#d9d2c6',
    cut: '#b5ab9c',
    floor: (box) => [
      [`M10 ${box.top}C-70 ${box.top / 3} 70 ${box.bottom / 3}-10 ${box.bottom}`, line('#e7e0d1', 130)],
      [marks(spotsIn(box, 68), `${dot(4, 2.4)}m12 4${dot(2.2, 1.5)}`), { fill: '#c2baae' }],
      [marks(spotsIn(box, 80), 'm0 0-5-5q5-5 10 0z'), { fill: '#e5bd5c' }],
      [marks(spotsIn(box, 110), 'm0 0q2-7 9-5-2 7-9 5z'), { fill: '#d9926a' }],
    ],
    light: '#ffd98a',
    edge: [
      ['M-12 8l2-12 8-9 6 6 4-2 4 17-11 3z', inked('#a09ba6')],
      ['M-2-13l6 6 4-2 4 17-11 3 1-12z', SHADE],
    ],
    landmark: tree('#e2683c', '#f8b95a'),
    weather: { shape: 'leaf', across: -24, down: 28 },
  },
  // Snow on the frozen lake.
  water: {
    ground: '#e9f0f2',
    cut: '#b9cfdd',
    floor: (box) => [
      [marks(spotsIn(box, 112), 'm-44 0q20-16 44-8 26-6 44 8-44 12-88 0z'), { fill: '#dbe7ee' }],
      [marks(spotsIn(box, 76), 'm-12 0q10-6 22-1'), line('#c5d8e4')],
      [marks(spotsIn(box, 98), 'm-3 0h6m-3-3v6'), line('#fff')],
    ],
    light: '#a9cdf5',
    edge: [
      ['M-9 5l2 10 3-7 3 5 3-6 3 8 3-10z', inked('#b5dff3', 1)],
      ['M-12 4q-2-9 6-10 5-7 12-1 8 2 6 11-12 7-24 0z', { ...inked('#fff'), stroke: '#46617e' }],
      ['M-7 3q7 3 14-1', line('#cfe0ec', 2)],
    ],
    landmark: [
      ['M-14 2l8-12h-5l7-9h-3l7-10 7 10H4l7 9H6l8 12z', inked('#3f7f70')],
      ['M-6-20l6-8 6 8-6-1zM-9-11l4-5 5 2 5-2 4 5-9-1z', { fill: '#fff' }],
    ],
    weather: { shape: 'flake', across: -8, down: 24 },
  },
};
