import { RULES } from './numbers';

/** In the order of 相生: each feeds the next, and overcomes the one after that. */
export const ELEMENT_ORDER = ['wood', 'fire', 'earth', 'metal', 'water'] as const;
export type Element = (typeof ELEMENT_ORDER)[number];

export interface Figures {
  health: number;
  hit: number;
  range: number;
  /** Per second. */
  speed: number;
}

interface ElementRules extends Figures {
  cost: number;
  feeds: Element;
  overcomes: Element;
  hunts?: Element;
  /** Goes for the foe nearest an ally of this element, in place of hunting. */
  guards?: Element;
  slows?: true;
  weakens?: readonly Element[];
}

// prettier-ignore
export const ELEMENTS: Record<Element, ElementRules> = {
  wood:  { cost: 100, health: 800,  hit: 18, range: 75, speed: 30, feeds: 'fire',  overcomes: 'earth', hunts: 'water', slows: true },
  fire:  { cost: 250, health: 1500, hit: 50, range: 55, speed: 60, feeds: 'earth', overcomes: 'metal', hunts: 'wood' },
  earth: { cost: 200, health: 1500, hit: 27, range: 75, speed: 30, feeds: 'metal', overcomes: 'water', hunts: 'water', weakens: ['water', 'fire'] },
  metal: { cost: 150, health: 1350, hit: 21, range: 62, speed: 50, feeds: 'water', overcomes: 'wood',  guards: 'water', weakens: ['wood'] },
  water: { cost: 300, health: 1500, hit: 57, range: 62, speed: 60, feeds: 'wood',  overcomes: 'fire',  hunts: 'fire' },
};

export const CHEAPEST_COST = ELEMENTS.wood.cost;

/** The element that feeds this one. */
export const feederOf = (element: Element): Element =>
  ELEMENT_ORDER[(ELEMENT_ORDER.indexOf(element) + 4) % 5];

/** The element that overcomes this one. */
export const counterOf = (element: Element): Element => feederOf(feederOf(element));

/** What the two cycles make of one element's hit on another. */
export function hitFactor(attacker: Element, victim: Element): number {
  if (ELEMENTS[attacker].overcomes === victim) return RULES.onOvercome;
  if (ELEMENTS[victim].overcomes === attacker) return RULES.onOvercomer;
  return ELEMENTS[victim].feeds === attacker ? RULES.onFeeder : 1;
}
