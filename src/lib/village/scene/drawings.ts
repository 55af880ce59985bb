import tall from '../art/ground-tall.svg?raw';
import wide from '../art/ground-wide.svg?raw';
import { byName } from '../drawings';

export type Shape = keyof typeof GROUNDS;

/** One valley, painted twice: a hand scroll for a wide window, and a hanging scroll for a tall one. */
export const GROUNDS = {
  wide: { svg: wide, width: 1040, height: 600 },
  tall: { svg: tall, width: 480, height: 1130 },
};

/** A resident's coat, and the colour of some scenery, is `currentColor`. */
export const RESIDENTS = byName(
  import.meta.glob<string>('../art/residents/*.svg', { query: '?raw', import: 'default', eager: true }),
);

export const SCENERY = byName(
  import.meta.glob<string>('../art/scenery/*.svg', { query: '?raw', import: 'default', eager: true }),
);
