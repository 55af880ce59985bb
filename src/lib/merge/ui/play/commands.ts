/** What the buttons around the board ask for. */
export type Command = 'menu' | 'restart' | 'undo' | 'hint' | 'shop' | 'result';

/** The keys of the board, and the letter that gives each command. */
export const KEYS = {
  move: '← ↑ ↓ →',
  place: 'Enter',
  plate: 'P',
  undo: 'U',
  hint: 'H',
  shop: 'S',
  menu: 'M',
} as const;
