// What Merge Village saves. The functions here are reactive, like `save.read`.
import { defineLessons } from '$lib/save/lessons';
import { definePart, wholeNumber, type Part } from '$lib/save/part';
import { save } from '$lib/save/save.svelte';
import * as v from 'valibot';
import { isDay, isPiece, MODE_NAMES, type Game, type Mode, type Piece } from '../rules';
import { gameOf, storedGameSchema } from './stored-game';

const byMode = <T>(make: (mode: Mode) => T): Record<Mode, T> =>
  Object.fromEntries(MODE_NAMES.map((mode) => [mode, make(mode)])) as Record<Mode, T>;

export const GAMES = byMode((mode) => definePart(`merge.${mode}`, storedGameSchema(mode), null));
export const BESTS = byMode((mode) => definePart(`merge.${mode}.best`, wholeNumber, 0));

/** The score of each day's first try, from its first placement on. */
export const DAYS = definePart('merge.days', v.record(v.pipe(v.string(), v.check(isDay)), wholeNumber), {});

/** The picture book: every piece that the player has placed, made or blown up. */
export const MADE = definePart(
  'merge.made',
  v.array(v.custom<Piece>((symbol) => typeof symbol === 'string' && isPiece(symbol))),
  [],
);

export const LESSON_NAMES = ['place', 'merge', 'plate', 'cat', 'rainbow', 'bomb'] as const;
export const lessons = defineLessons('merge.lessons', LESSON_NAMES);

export const MERGE_PARTS: Part<unknown>[] = [
  ...Object.values(GAMES),
  ...Object.values(BESTS),
  DAYS,
  MADE,
  lessons.part,
];

/** It may be untouched (`log` is empty) or finished (`over`). */
export function savedGame(mode: Mode): Game | null {
  const stored = save.read(GAMES[mode]);
  return stored && gameOf(mode, stored);
}

export const bestScore = (mode: Mode): number => save.read(BESTS[mode]);

export const piecesMade = (): readonly Piece[] => save.read(MADE);
