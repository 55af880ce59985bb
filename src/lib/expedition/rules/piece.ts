import { ELEMENT_ORDER, type Element } from '../../battle/rules/engine';

/** A spirit, its specialist, its master and its guardian. */
export const RANKS = [1, 2, 3, 4] as const;
export type Rank = (typeof RANKS)[number];

/** What stands on a cell, such as `fire-2`. */
export type Unit = `${Element}-${Rank}`;
/** What a hand can hold. A rainbow becomes a unit as it lands. */
export type Piece = Unit | 'rainbow';

const NAMES = Object.fromEntries(
  ELEMENT_ORDER.map((element) => [element, RANKS.map((rank) => `${element}-${rank}`)]),
) as Record<Element, Unit[]>;

export const unitOf = (element: Element, rank: Rank): Unit => NAMES[element][rank - 1];

export const UNITS: readonly Unit[] = ELEMENT_ORDER.flatMap((element) => NAMES[element]);

const PARTS = new Map(
  ELEMENT_ORDER.flatMap((element) =>
    RANKS.map((rank) => [unitOf(element, rank), { element, rank }] as const),
  ),
);

export const elementOf = (unit: Unit): Element => PARTS.get(unit)!.element;

export const rankOf = (unit: Unit): Rank => PARTS.get(unit)!.rank;

/** What three of a unit merge into. Undefined at the top rank. */
export const promoted = (unit: Unit): Unit | undefined => NAMES[elementOf(unit)][rankOf(unit)];
