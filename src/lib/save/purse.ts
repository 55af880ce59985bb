import { definePart, wholeNumber } from './part';

/** Coins, which both games pay into. */
export const PURSE = definePart('coins', wholeNumber, 0);
