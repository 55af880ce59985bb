import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { hashText } from './hash';

export interface Chance {
  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
  pick<T>(items: readonly T[]): T;
  /** Picks among `[item, weight]` pairs. Weights are whole numbers. */
  weighted<T>(odds: readonly (readonly [T, number])[]): T;
  shuffled<T>(items: readonly T[]): T[];
}

/**
 * The stream of chance named by a seed and its labels, as in `chanceFor(seed, 'draw', 12)`.
 * Streams are independent, so a game needs to store no generator, only its seed.
 */
export function chanceFor(seed: number, ...labels: (string | number)[]): Chance {
  // Near seeds give near first draws unless they are hashed.
  const generator = xoroshiro128plus(hashText(`${seed}/${labels.join('/')}`) | 0);
  const below = (bound: number): number => uniformInt(generator, 0, bound - 1);
  return {
    below,
    pick: (items) => items[below(items.length)],
    weighted(odds) {
      let roll = below(odds.reduce((total, [, weight]) => total + weight, 0));
      return odds[odds.findIndex(([, weight]) => (roll -= weight) < 0)][0];
    },
    shuffled(items) {
      const result = [...items];
      for (let i = result.length - 1; i > 0; i--) {
        const j = below(i + 1);
        [result[i], result[j]] = [result[j], result[i]];
      }
      return result;
    },
  };
}
