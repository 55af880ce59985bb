// What coins build, in the order that it is offered. A game's content names a building by its id.

/** Where a thing's feet stand in each shape of the scene: `wide` is 1040 by 600, and `tall` 480 by 1130. */
export type Spots = Record<'wide' | 'tall', readonly [x: number, y: number]>;

export interface Building extends Spots {
  /** Saves keep it, so it never changes. Its drawing and its words share it. */
  id: string;
  price: number;
  /** The kind of thing that names it as its `opensWith`. Without one it is built for its own sake. */
  opens?: 'land' | 'book' | 'school' | 'look';
  /** Who moves in: a drawing in `art/residents`, and the colour that it wears. */
  resident: readonly [kind: string, coat: string];
  /** What springs up round it: drawings in `art/scenery`, and how far from its feet. */
  scenery: readonly (readonly [kind: string, right: number, down: number, colour?: string])[];
}

const LEAF = '#7cbb55';
const PINK = '#f9b4b0';
const GOLD = '#f6c84c';
const WHITE = '#fff8e6';
const STRAW = '#e8be68';
const VIOLET = '#b48ad6';
const RED = '#e2603a';

// prettier-ignore
export const BUILDINGS: readonly Building[] = [
  { id: 'bamboo-gate', price: 10, opens: 'land', wide: [632, 392], tall: [338, 682], resident: ['leaf', '#c5e384'],
    scenery: [['bamboo', -50, -18], ['bamboo', 50, -8], ['bamboo', 18, -34]] },
  { id: 'cottage', price: 20, wide: [520, 424], tall: [215, 704], resident: ['cat', '#f7ac55'],
    scenery: [['tree', -44, -22, LEAF], ['flowers', 50, 14, PINK]] },
  { id: 'reading-hut', price: 60, opens: 'book', wide: [405, 392], tall: [84, 690], resident: ['cat', '#b9b4c4'],
    scenery: [['pine', -50, -14], ['flowers', 44, 12, GOLD]] },
  { id: 'well', price: 80, wide: [500, 548], tall: [180, 826], resident: ['drop', '#8fd0f0'],
    scenery: [['flowers', 28, 22, WHITE], ['tree', -40, -24, LEAF]] },
  { id: 'lantern-stall', price: 120, opens: 'land', wide: [385, 538], tall: [148, 942], resident: ['flame', '#f6c84c'],
    scenery: [['lamp', 52, 14], ['lamp', -62, 24]] },
  { id: 'plum-garden', price: 160, opens: 'look', wide: [72, 540], tall: [62, 812], resident: ['rabbit', '#fff8e6'],
    scenery: [['tree', -52, -34, PINK], ['tree', 52, -22, PINK], ['flowers', 30, 24, PINK]] },
  { id: 'forge', price: 200, opens: 'school', wide: [288, 378], tall: [278, 548], resident: ['cat', '#8d8794'],
    scenery: [['pine', 46, -22]] },
  { id: 'terrace-steps', price: 260, opens: 'land', wide: [70, 284], tall: [62, 450], resident: ['leaf', '#f6c84c'],
    scenery: [['haystack', 54, 12, STRAW], ['haystack', -52, -14, STRAW]] },
  { id: 'chess-pavilion', price: 320, opens: 'book', wide: [965, 400], tall: [280, 922], resident: ['cat', '#fff8e6'],
    scenery: [['pine', -48, -20], ['pine', 54, -10]] },
  { id: 'tea-house', price: 380, wide: [628, 528], tall: [305, 808], resident: ['sleeper', '#f7ac55'],
    scenery: [['tree', 52, -20, LEAF], ['lamp', 50, 20]] },
  { id: 'pass-tower', price: 440, opens: 'land', wide: [735, 258], tall: [366, 420], resident: ['cat', '#cf9f5e'],
    scenery: [['pine', -46, -22], ['pine', 50, -14]] },
  { id: 'herb-garden', price: 500, opens: 'school', wide: [62, 408], tall: [60, 565], resident: ['rabbit', '#e8be68'],
    scenery: [['flowers', 54, 12, VIOLET], ['flowers', 10, 24, VIOLET]] },
  { id: 'library', price: 560, opens: 'book', wide: [400, 268], tall: [256, 432], resident: ['sleeper', '#b9b4c4'],
    scenery: [['tree', 50, -26, GOLD]] },
  { id: 'lake-pier', price: 620, opens: 'land', wide: [776, 548], tall: [266, 1062], resident: ['cat', '#f5c9a0'],
    scenery: [['lotus', 96, -6], ['lotus', 170, 20], ['lotus', 130, -42]] },
  { id: 'kiln', price: 680, opens: 'school', wide: [175, 366], tall: [168, 535], resident: ['flame', '#f58a4b'],
    scenery: [['haystack', -50, -20, STRAW]] },
  { id: 'maple-court', price: 740, opens: 'look', wide: [965, 282], tall: [418, 788], resident: ['leaf', '#f5907c'],
    scenery: [['tree', 46, -34, RED], ['tree', -52, -14, RED], ['tree', 54, 26, GOLD]] },
  { id: 'academy', price: 820, opens: 'book', wide: [285, 256], tall: [66, 325], resident: ['rabbit', '#cfd0cc'],
    scenery: [['kite', 62, -36], ['tree', -52, -18, PINK]] },
  { id: 'water-mill', price: 900, opens: 'school', wide: [808, 366], tall: [398, 540], resident: ['drop', '#9fdcc8'],
    scenery: [['haystack', -28, 32, STRAW]] },
  { id: 'opera-stage', price: 1000, wide: [195, 508], tall: [88, 1070], resident: ['cat', '#f9b4b0'],
    scenery: [['lamp', -64, 8], ['lamp', 56, 16], ['flowers', 22, 30, GOLD]] },
  { id: 'pagoda', price: 1200, wide: [630, 256], tall: [298, 314], resident: ['sleeper', '#fff8e6'],
    scenery: [['tree', -44, -14, PINK], ['flowers', 34, 14, WHITE]] },
];

export const buildingById = (id: string | null | undefined): Building | undefined =>
  BUILDINGS.find((building) => building.id === id);
