// What Merge Village saves. The functions here are reactive, like `save.read`.
import { definePart, wholeNumber, type Part } from '$lib/save/part';
import { save } from '$lib/save/save.svelte';
import * as v from 'valibot';
import { ALL_MODES, ALL_PIECES } from '../content';
import { isDay, type Game, type Mode, type Piece } from '../rules';
import { defineSlot, gameOf } from './stored-game';

const byMode = <T>(make: (mode: Mode) => T): Record<Mode, T> =>
  Object.fromEntries(ALL_MODES.map((mode) => [mode, make(mode)]));

const day = v.pipe(v.string(), v.check(isDay));

export const SLOTS = byMode((mode) => defineSlot(`merge.${mode}`, mode));
export const GAMES = byMode((mode) => SLOTS[mode].current);
export const BESTS = byMode((mode) => definePart(`merge.${mode}.best`, wholeNumber, 0));

/** The score of each day's first try, from its first placement on. */
export const DAYS = definePart('merge.days', v.record(day, wholeNumber), {});

/** A friend's daily game, which is locked until the player's own first try of that day is over. */
export const WAITING_LINK = definePart(
  'merge.waitingLink',
  v.nullable(v.object({ day, code: v.pipe(v.string(), v.regex(/^\w+$/)) })),
  null,
);

/** The picture book: every piece that the player has placed, made or blown up, a later version's included. */
export const MADE = definePart('merge.made', v.array(v.pipe(v.string(), v.length(1))), []);

/** The look that the meadow wears, or none. */
export const LOOK = definePart('merge.look', v.nullable(v.string()), null);

/** The tips that are done with. */
export const TIPS = definePart('merge.lessons', v.array(v.string()), []);

export const MERGE_PARTS: Part<unknown>[] = [
  ...Object.values(SLOTS).flatMap(({ current, finished }) => [current, finished]),
  ...Object.values(BESTS),
  DAYS,
  WAITING_LINK,
  MADE,
  TIPS,
  LOOK,
];

/** It may be untouched (`log` is empty) or finished (`over`). */
export function savedGame(mode: Mode): Game | null {
  const stored = save.read(GAMES[mode]);
  return stored && gameOf(mode, stored);
}

export const bestScore = (mode: Mode): number => save.read(BESTS[mode]);

export const piecesMade = (): readonly Piece[] =>
  save.read(MADE).filter((piece) => ALL_PIECES.includes(piece));
