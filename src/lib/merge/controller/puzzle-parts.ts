// What the puzzles save, by puzzle id. It is apart from `parts.ts`, which every board waits for.
import { definePart, wholeNumber, type Part } from '$lib/save/part';
import { save } from '$lib/save/save.svelte';
import * as v from 'valibot';

/** The fewest steps that each was solved in. A puzzle pays as it enters here. */
export const SOLVED = definePart('merge.puzzles.solved', v.record(v.string(), wholeNumber), {});

/** The moves on each board that has any, and the coins that they were `paid`. */
export const ATTEMPTS = definePart(
  'merge.puzzles.attempts',
  v.record(v.string(), v.object({ log: v.string(), paid: wholeNumber })),
  {},
);

export const PUZZLE_PARTS: Part<unknown>[] = [SOLVED, ATTEMPTS];

/** Reactive, like `save.read`. */
export const solvedCount = (): number => Object.keys(save.read(SOLVED)).length;
