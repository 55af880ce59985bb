import * as v from 'valibot';

/**
 * One named piece of the saved record. Its owner supplies the schema, so `save/` knows no game.
 * Each part is checked on its own: keep them small, and damage to one costs nothing else.
 */
export interface Part<T> {
  /** Released keys never change. A game's keys start with its name, as in `merge.classic`. */
  readonly key: string;
  readonly schema: v.GenericSchema<unknown, T>;
  /** The value until something is saved. */
  readonly fresh: T;
  /** Whether a stored value names something, such as a ruleset, that only a later version knows. */
  readonly isNewer?: (stored: unknown) => boolean;
}

/** Parts as stored, unchecked. */
export type Parts = Readonly<Record<string, unknown>>;

export function definePart<T>(
  key: string,
  schema: v.GenericSchema<unknown, T>,
  fresh: NoInfer<T>,
  options: Pick<Part<T>, 'isNewer'> = {},
): Part<T> {
  return { key, schema, fresh, ...options };
}

export const wholeNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Coins, which every game pays into. */
export const PURSE = definePart('coins', wholeNumber, 0);

/** An `isNewer` for a part that names its ruleset in a `ruleset` field. */
export const namesUnknownRuleset =
  (isKnown: (id: string) => boolean) =>
  (stored: unknown): boolean =>
    v.is(v.object({ ruleset: v.string() }), stored) && !isKnown(stored.ruleset);

/** A part that is damaged or newer reads as fresh. */
interface Checked<T> {
  value: T;
  damaged: boolean;
  newer?: true;
}

function check<T>(part: Part<T>, stored: unknown): Checked<T> {
  if (part.isNewer?.(stored)) return { value: part.fresh, damaged: false, newer: true };
  const result = v.safeParse(part.schema, stored);
  return { value: result.success ? result.output : part.fresh, damaged: !result.success };
}

const lastChecked = new WeakMap<Part<unknown>, { stored: unknown; checked: Checked<unknown> }>();

/** A part's value, or its fresh one. An unchanged part keeps its identity, so screens need not redraw. */
export function checkPart<T>(parts: Parts, part: Part<T>): Checked<T> {
  const stored = parts[part.key];
  if (stored === undefined) return { value: part.fresh, damaged: false };
  const last = lastChecked.get(part);
  if (last?.stored === stored) return last.checked as Checked<T>;
  const checked = check(part, stored);
  lastChecked.set(part, { stored, checked });
  return checked;
}
