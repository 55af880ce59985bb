import type { Mode, Piece } from '../rules';
import bomb from './art/bomb.svg?raw';
import bush from './art/bush.svg?raw';
import cat from './art/cat.svg?raw';
import grave from './art/grave.svg?raw';
import house from './art/house.svg?raw';
import luckyCat from './art/lucky-cat.svg?raw';
import manor from './art/manor.svg?raw';
import palace from './art/palace.svg?raw';
import pavilion from './art/pavilion.svg?raw';
import rainbow from './art/rainbow.svg?raw';
import shrine from './art/shrine.svg?raw';
import skyPalace from './art/sky-palace.svg?raw';
import sprout from './art/sprout.svg?raw';
import stone from './art/stone.svg?raw';
import temple from './art/temple.svg?raw';
import tree from './art/tree.svg?raw';

/** Each piece's SVG markup, by its symbol. */
export const DRAWINGS: Record<Piece, string> = {
  1: sprout,
  2: bush,
  3: tree,
  4: house,
  5: manor,
  6: pavilion,
  7: palace,
  8: skyPalace,
  c: cat,
  g: grave,
  s: shrine,
  t: temple,
  l: luckyCat,
  x: stone,
  b: bomb,
  r: rainbow,
};

/** The piece that stands for a mode on the start screen. The daily shows its date. */
export const MODE_PIECES: Record<Mode, Piece> = { classic: '4', endless: '8', cats: 'c' };
