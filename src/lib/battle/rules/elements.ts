/** In the order of 相生: each feeds the next, and overcomes the one after that. */
export const ELEMENT_ORDER = ['wood', 'fire', 'earth', 'metal', 'water'] as const;
export type Element = (typeof ELEMENT_ORDER)[number];

const after = (element: Element, steps: number): Element =>
  ELEMENT_ORDER[(ELEMENT_ORDER.indexOf(element) + steps) % ELEMENT_ORDER.length];

/** The element that this one feeds: 生. */
export const fedBy = (element: Element): Element => after(element, 1);

/** The element that this one overcomes: 克. */
export const overcomeBy = (element: Element): Element => after(element, 2);

/** The element that overcomes this one. */
export const counterOf = (element: Element): Element => after(element, 3);

/** The element that feeds this one. */
export const feederOf = (element: Element): Element => after(element, 4);
