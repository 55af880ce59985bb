import type { Element } from '../rules';

interface Motif {
  /** About 20 long, round the origin, flying to the right. */
  path: string;
  colour: string;
  core: string;
}

/** Each element's sign: its missile, its shards, and the pattern of its ground. */
export const MOTIFS: Record<Element, Motif> = {
  wood: { path: 'M-9 0Q-1-11 10 0-1 11-9 0zm-3 0H2', colour: '#5faa4a', core: '#b9e08a' },
  fire: {
    path: 'M10 0Q9-7 1-7-4-7-7-5q4 0 4 3Q-8-3-12 2-7 1-4 4-5 6-7 6 9 11 10 0z',
    colour: '#ea5a32',
    core: '#ffd95a',
  },
  earth: { path: 'M-7-3l5-5 7 2 3 6-4 7-9-1z', colour: '#b98445', core: '#e5c188' },
  metal: { path: 'M-5-12Q17 0-5 12 4 0-5-12z', colour: '#f0c24b', core: '#fff' },
  water: { path: 'M-11 0Q-2-6 3-6a6 6 0 0 1 0 12Q-2 6-11 0z', colour: '#4aa6de', core: '#dff4ff' },
};
