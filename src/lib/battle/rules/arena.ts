import { ELEMENTS, type Element, type Figures } from './elements';
import { GUARDIANS } from './guardians';
import { RULES } from './numbers';

/** Side 0 deploys below the middle line (y > 0), and side 1 above it. */
export type Side = 0 | 1;

export interface Point {
  x: number;
  y: number;
}

export interface Placement extends Point {
  element: Element;
  side: Side;
  /** The guardian of this element, in place of a common unit. Only levels place one. */
  guardian?: boolean;
}

export interface Circle extends Point {
  radius: number;
}

export interface Ground extends Circle {
  element: Element;
}

interface Terrain {
  /** Units walk round one rock at a time, so each leaves room to pass on both sides. */
  rocks?: readonly Circle[];
  grounds?: readonly Ground[];
}

/** The origin is at the centre, and y grows downwards. */
export interface Arena {
  width: number;
  height: number;
  terrain?: Terrain;
}

export const ARENA: Arena = { width: 360, height: 560 };
export const SANDBOX_ARENA: Arena = { width: 720, height: 1120 };

type Kind = Pick<Placement, 'element' | 'guardian'>;

export const radiusOf = (unit: Kind): number => (unit.guardian ? RULES.guardianRadius : RULES.unitRadius);

export const figuresOf = (unit: Kind): Figures => (unit.guardian ? GUARDIANS : ELEMENTS)[unit.element];

/** The sign of y in a side's half. */
export const homeSign = (side: number): number => 1 - 2 * side;

export const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);

export const distance = (a: Point, b: Point): number => lengthOf(a.x - b.x, a.y - b.y);

/** The same army on the other side of the middle line. */
export const mirrored = (army: readonly Placement[]): Placement[] =>
  army.map((unit) => ({ ...unit, side: unit.side ? 0 : 1, y: -unit.y }));
