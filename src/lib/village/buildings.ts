// What coins build, in the order that it is offered. A game's content names a building by its id.

/** A place in the scene, which is 1040 by 650: where a thing's feet stand. */
export type Spot = readonly [x: number, y: number];

export interface Building {
  /** Saves keep it, so it never changes. Its drawing, its words and its part of the ground share it. */
  id: string;
  price: number;
  spot: Spot;
  /** Who moves in: a drawing in `art/residents`, and the colour that it wears. */
  resident: readonly [kind: string, coat: string];
}

export const BUILDINGS: readonly Building[] = [
  { id: 'bamboo-gate', price: 20, spot: [632, 400], resident: ['leaf', '#c5e384'] },
  { id: 'cottage', price: 20, spot: [520, 440], resident: ['cat', '#f7ac55'] },
  { id: 'reading-hut', price: 60, spot: [408, 400], resident: ['cat', '#b9b4c4'] },
  { id: 'well', price: 80, spot: [508, 552], resident: ['drop', '#8fd0f0'] },
  { id: 'lantern-stall', price: 120, spot: [388, 535], resident: ['flame', '#f6c84c'] },
  { id: 'plum-garden', price: 160, spot: [82, 548], resident: ['rabbit', '#fff8e6'] },
  { id: 'forge', price: 200, spot: [290, 388], resident: ['cat', '#8d8794'] },
  { id: 'terrace-steps', price: 260, spot: [84, 296], resident: ['leaf', '#f6c84c'] },
  { id: 'chess-pavilion', price: 320, spot: [975, 420], resident: ['cat', '#fff8e6'] },
  { id: 'tea-house', price: 380, spot: [632, 530], resident: ['sleeper', '#f7ac55'] },
  { id: 'pass-tower', price: 440, spot: [742, 272], resident: ['cat', '#cf9f5e'] },
  { id: 'herb-garden', price: 500, spot: [68, 425], resident: ['rabbit', '#e8be68'] },
  { id: 'library', price: 560, spot: [408, 280], resident: ['sleeper', '#b9b4c4'] },
  { id: 'lake-pier', price: 620, spot: [772, 552], resident: ['cat', '#f5c9a0'] },
  { id: 'kiln', price: 680, spot: [182, 378], resident: ['flame', '#f58a4b'] },
  { id: 'maple-court', price: 740, spot: [955, 300], resident: ['leaf', '#f5907c'] },
  { id: 'academy', price: 820, spot: [292, 268], resident: ['rabbit', '#cfd0cc'] },
  { id: 'water-mill', price: 900, spot: [868, 372], resident: ['drop', '#9fdcc8'] },
  { id: 'opera-stage', price: 1000, spot: [202, 515], resident: ['cat', '#f9b4b0'] },
  { id: 'pagoda', price: 1200, spot: [636, 268], resident: ['sleeper', '#fff8e6'] },
];

export const buildingById = (id: string | null | undefined): Building | undefined =>
  BUILDINGS.find((building) => building.id === id);
