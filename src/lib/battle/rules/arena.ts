import type { Element } from './elements';

/** Side 0 deploys below the middle line (y > 0), and side 1 above it. */
export type Side = 0 | 1;

export interface Point {
  x: number;
  y: number;
}

export interface Placement extends Point {
  element: Element;
  side: Side;
  /** The id of its kind. Without one it is its element's plain spirit, or with `guardian` its guardian. */
  kind?: string;
  guardian?: boolean;
  /** A level's foe that keeps its post instead of marching: see `Ranks`. */
  holds?: boolean;
}

export interface Circle extends Point {
  radius: number;
}

export interface Ground extends Circle {
  element: Element;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A stretch of the floor that changes whoever stands on it. Where two overlap, the first counts. */
export interface Patch extends Box {
  /** The id of one of the ruleset's `features`. */
  feature: string;
}

export interface Terrain {
  /** Units walk round one rock at a time, so each leaves room to pass on both sides. */
  rocks?: readonly Circle[];
  /** Rocks whose centres lie on or beyond a side wall, so that units pass on the inner side only. */
  cliffs?: readonly Circle[];
  grounds?: readonly Ground[];
  patches?: readonly Patch[];
}

/** The origin is at the centre, and y grows downwards. */
export interface Arena {
  width: number;
  height: number;
  terrain?: Terrain;
  /** It is drawn as this element's chapter is, and without one as the stone stage. No rule reads it. */
  place?: Element;
  /** Where the centres of side 0's units may be placed, if not all over its half. */
  zones?: readonly Box[];
}

/** All that blocks placing and walking. */
export const obstaclesOf = ({ terrain }: Arena): readonly Circle[] =>
  terrain?.cliffs ? [...(terrain.rocks ?? []), ...terrain.cliffs] : (terrain?.rocks ?? []);

export const isInside = ({ left, top, right, bottom }: Box, x: number, y: number): boolean =>
  x >= left && x <= right && y >= top && y <= bottom;

/** The sign of y in a side's half. */
export const homeSign = (side: number): number => 1 - 2 * side;

export const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);

/** Cuts a term to 1/1024, alike for both signs, so that a sum of terms is the same in any order. */
export const exact = (term: number): number => ((term * 1024) | 0) / 1024;

export const distance = (a: Point, b: Point): number => lengthOf(a.x - b.x, a.y - b.y);

/** The same army on the other side of the middle line. */
export const mirrored = (army: readonly Placement[]): Placement[] =>
  army.map((unit) => ({ ...unit, side: unit.side ? 0 : 1, y: -unit.y }));
