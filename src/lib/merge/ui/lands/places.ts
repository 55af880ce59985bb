// What each land, and each look of the meadow, looks and sounds like. Their colours are in `places.css`.
import type { Tune } from '$lib/platform/audio/melody';
import './drawings';
import './places.css';
import bambooSide from './scenery/bamboo-side.svg?raw';
import bamboo from './scenery/bamboo.svg?raw';
import fairSide from './scenery/fair-side.svg?raw';
import fair from './scenery/fair.svg?raw';
import lakeSide from './scenery/lake-side.svg?raw';
import lake from './scenery/lake.svg?raw';
import mapleSide from './scenery/maple-side.svg?raw';
import maple from './scenery/maple.svg?raw';
import passSide from './scenery/pass-side.svg?raw';
import pass from './scenery/pass.svg?raw';
import plumSide from './scenery/plum-side.svg?raw';
import plum from './scenery/plum.svg?raw';
import terracesSide from './scenery/terraces-side.svg?raw';
import terraces from './scenery/terraces.svg?raw';

interface Place {
  /** Drawn over the ground, 60 units to a cell: the holes and the edge. */
  board: string;
  /** Stands at the left of the screen, and mirrored at the right. */
  side: string;
  /** One flake of what is in the air, as path data about its middle. */
  weather: string;
  tune: Tune;
}

const PETAL = 'M0-5q7 4 0 10-7-6 0-10z';

export const PLACES: Record<string, Place> = {
  bamboo: {
    board: bamboo,
    side: bambooSide,
    weather: 'M-9 3q8-10 18-6-8 8-18 6z',
    tune: {
      beat: 0.5,
      home: 2,
      drums: false,
      rhythms: [
        [0, 1, 4, 5, 8, 12],
        [0, 3, 4, 8, 9, 10, 12],
      ],
    },
  },
  fair: {
    board: fair,
    side: fairSide,
    weather: 'M0-6l2 4 4 2-4 2-2 4-2-4-4-2 4-2z',
    tune: {
      beat: 0.27,
      home: 3,
      drums: true,
      rhythms: [
        [0, 1, 2, 4, 5, 6, 8, 10, 11, 12],
        [0, 2, 3, 4, 6, 7, 8, 9, 10, 12],
      ],
    },
  },
  terraces: {
    board: terraces,
    side: terracesSide,
    weather: 'M2-8q2 14-3 14-4-2 3-14z',
    tune: {
      beat: 0.38,
      home: 1,
      drums: false,
      rhythms: [
        [0, 3, 4, 7, 8, 11, 12],
        [0, 2, 3, 6, 8, 10, 11, 12],
      ],
    },
  },
  pass: {
    board: pass,
    side: passSide,
    weather: 'M-3 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0z',
    tune: {
      beat: 0.4,
      home: -1,
      drums: true,
      rhythms: [
        [0, 1, 6, 8, 9, 12],
        [0, 4, 5, 6, 10, 12],
      ],
    },
  },
  lake: {
    board: lake,
    side: lakeSide,
    weather: 'M-9 0q4-4 9 0t9 0q-4 6-9 2t-9-2z',
    tune: {
      beat: 0.58,
      home: -2,
      drums: false,
      rhythms: [
        [0, 2, 3, 6, 8, 9, 12],
        [0, 3, 5, 6, 9, 11, 12],
      ],
    },
  },
  plum: { board: plum, side: plumSide, weather: PETAL, tune: 'village' },
  maple: {
    board: maple,
    side: mapleSide,
    weather: 'M0-7l2 4 5-2-2 5 2 3-7 1-7-1 2-3-2-5 5 2z',
    tune: 'village',
  },
};
