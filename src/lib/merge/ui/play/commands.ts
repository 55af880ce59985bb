/** What the buttons around the board ask for. */
export type Command = 'menu' | 'restart' | 'undo' | 'hint' | 'shop' | 'result';

/** The letter that gives each command, or taps the plate. */
export const KEYS = { plate: 'P', undo: 'U', hint: 'H', shop: 'S', menu: 'M' } as const;
