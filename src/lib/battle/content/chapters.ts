import type { Element } from '../rules/engine';

export interface Chapter {
  /** Its place in the campaign, from 1. */
  id: number;
  /** The element of its guardian. The first chapter has neither. */
  element?: Element;
  /** The bagua that a run of it starts with. */
  start: number;
  /** The ids of its levels, in order. */
  levels: readonly number[];
}

export const CHAPTERS: readonly Chapter[] = [
  { id: 1, start: 1000, levels: [1, 2] },
  { id: 2, element: 'wood', start: 1000, levels: [3, 4, 5, 6] },
  { id: 3, element: 'fire', start: 1000, levels: [7, 8, 9, 10] },
  { id: 4, element: 'earth', start: 1000, levels: [11, 12, 13, 14] },
  { id: 5, element: 'metal', start: 1200, levels: [15, 16, 17, 18] },
  { id: 6, element: 'water', start: 1200, levels: [19, 20, 21, 22] },
];

/** By chapter id: the kind that its first level shows among the enemy, and that winning that level gives for good. */
export const CHAPTER_SPECIALISTS: Readonly<Record<number, string>> = {
  2: 'herbalist',
  3: 'firecracker',
  4: 'lion',
  5: 'blade',
  6: 'wave',
};

/** The bagua that a run gains by its first win of a level and loses by a loss, and what a new star pays. */
export const ECONOMY = { firstWin: 600, loss: 200, coinsPerStar: 20 } as const;
