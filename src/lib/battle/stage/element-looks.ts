import type { Element } from '../rules/engine';
import type { Burst } from './particles';

/** An element's sign: its missile, its shards, and the pattern of its ground. */
interface Motif {
  /** About 20 long, round the origin, flying to the right. */
  path: string;
  colour: string;
  core: string;
  character: string;
}

export const MOTIFS: Record<Element, Motif> = {
  wood: { path: 'M-9 0Q-1-11 10 0-1 11-9 0zm-3 0H2', colour: '#5faa4a', core: '#b9e08a', character: '木' },
  fire: {
    path: 'M10 0Q9-7 1-7-4-7-7-5q4 0 4 3Q-8-3-12 2-7 1-4 4-5 6-7 6 9 11 10 0z',
    colour: '#ea5a32',
    core: '#ffd95a',
    character: '火',
  },
  earth: { path: 'M-7-3l5-5 7 2 3 6-4 7-9-1z', colour: '#b98445', core: '#e5c188', character: '土' },
  metal: { path: 'M-5-12Q17 0-5 12 4 0-5-12z', colour: '#f0c24b', core: '#fff', character: '金' },
  water: {
    path: 'M-11 0Q-2-6 3-6a6 6 0 0 1 0 12Q-2 6-11 0z',
    colour: '#4aa6de',
    core: '#dff4ff',
    character: '水',
  },
};

/** How high a missile is lobbed, how it spins, and how much it grows. */
export const MISSILES: Record<Element, { arc: number; spin: number; grow: number }> = {
  wood: { arc: 6, spin: 5, grow: 0 },
  fire: { arc: 0, spin: 0, grow: 0.4 },
  earth: { arc: 26, spin: 3, grow: 0 },
  metal: { arc: 0, spin: 0, grow: 0.8 },
  water: { arc: 12, spin: 0, grow: 0.2 },
};

/** What a body has become by the end of its death. */
export const DEATHS: Record<Element, Record<'wide' | 'tall' | 'turn' | 'shiver' | 'rise', number>> = {
  wood: { wide: 1, tall: 1, turn: 1.6, shiver: 0, rise: 0 },
  fire: { wide: 0.1, tall: 0.2, turn: 0, shiver: 3, rise: 6 },
  earth: { wide: 1.15, tall: 0.25, turn: 0, shiver: 2, rise: 0 },
  metal: { wide: 0.3, tall: 0.3, turn: -7, shiver: 0, rise: 34 },
  water: { wide: 1.9, tall: 0.08, turn: 0, shiver: 0, rise: 0 },
};

/** What flies from a unit as it falls. */
// prettier-ignore
export const REMAINS: Record<Element, Burst> = {
  wood:  { count: 8, size: 0.7, life: 1,   speed: 55,  lift: 30,  gravity: 50,  spin: 5 },
  fire:  { count: 5, size: 1,   life: 1,   speed: 20,  lift: 42,  gravity: 0,   spin: 1, shape: 'smoke' },
  earth: { count: 8, size: 0.8, life: 0.8, speed: 60,  lift: 30,  gravity: 75,  spin: 4 },
  metal: { count: 7, size: 0.6, life: 0.6, speed: 150, lift: 0,   gravity: 0,   spin: 18 },
  water: { count: 9, size: 0.6, life: 0.7, speed: 80,  lift: 120, gravity: 210, spin: 0 },
};

/** What flies from an ability that has no burst of its own. */
// prettier-ignore
export const ABILITY_BURSTS: Record<Element, Burst> = {
  wood:  { count: 24, size: 0.9, life: 1,   speed: 10,  lift: 45,  gravity: 0,   spin: 6 },
  fire:  { count: 22, size: 1.5, life: 0.8, speed: 30,  lift: 35,  gravity: 0,   spin: 0 },
  earth: { count: 22, size: 1.2, life: 0.7, speed: 110, lift: 110, gravity: 190, spin: 6 },
  metal: { count: 10, size: 1.3, life: 0.5, speed: 190, lift: 0,   gravity: 0,   spin: 0.1 },
  water: { count: 24, size: 1,   life: 0.8, speed: 70,  lift: 110, gravity: 190, spin: 0 },
};
