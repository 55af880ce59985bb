/** How each chapter's stretch of the map looks. Its props are drawn on the pieces' 64-unit box. */
interface RegionLook {
  /** The pigment that is washed over the paper. */
  tint: string;
  large: string;
  small: string;
}

const SHADE = '#3123';
const SNOW = 'var(--on-pigment)';
const BARK = '#a9744a';

const prop = (...shapes: [fill: string, path: string][]): string =>
  `<svg viewBox="0 0 64 64" stroke="var(--ink)" stroke-width="1.6" stroke-linejoin="round" stroke-linecap="round">${shapes
    .map(([fill, d]) => `<path fill="${fill}" d="${d}"${fill === SHADE ? ' stroke="none"' : ''}/>`)
    .join('')}</svg>`;

const tree = (crown: string): string =>
  prop(
    [BARK, 'M26 60q5-12 2-24h9q-2 14 3 24z'],
    [
      crown,
      'M15 38C2 38 1 22 11 20 9 8 22 3 28 9c6-8 20-4 20 5 14-2 18 14 9 18 0 10-14 10-18 6-6 6-19 6-24 0z',
    ],
    ['none', 'M16 28q4 4 9 1m12-9q5 3 9-1'],
  );

const peak = (rock: string, cap: string): string =>
  prop(
    [rock, 'M1 58q16-16 23-42h16q7 26 23 42-31 5-62 0z'],
    [SHADE, 'M36 16h4q7 26 23 42l-20 2q-2-24-7-44z'],
    [cap, 'M24 16q8-5 16 0l5 14q-5 6-8-2-3 16-8 1-5 6-10 1z'],
  );

const shards = (colour: string): string =>
  prop(
    [colour, 'M20 58L8 34l2-10 9 6 11 28zM36 58l10-24 9-4 1 10-10 18z'],
    [colour, 'M26 60l-3-38 9-14 9 14-3 38z'],
    [SHADE, 'M32 8l9 14-3 38h-6z'],
  );

const GRASS = prop(['var(--leaf)', 'M20 58q-2-12-10-18 12 0 17 9 0-16 7-23 4 12 3 23 6-8 16-8-8 6-9 17z']);

export const REGION_LOOKS: readonly RegionLook[] = [
  { tint: 'var(--leaf)', large: tree('var(--scene-blossom)'), small: GRASS },
  {
    tint: 'var(--pine)',
    large: prop(
      [BARK, 'M28 61V46h8v15z'],
      ['var(--pine)', 'M8 49l14-16h20l14 16q-24 8-48 0z'],
      ['#3f9468', 'M14 35l12-15h12l12 15q-18 7-36 0z'],
      ['var(--leaf)', 'M20 21L32 3l12 18q-12 5-24 0z'],
    ),
    small: prop(
      [SNOW, 'M26 58l2-20h8l2 20z'],
      ['var(--vermilion)', 'M12 40c0-30 40-30 40 0q-20 6-40 0z'],
      [SNOW, 'M22 31a4 3 0 1 1 0 .1zM36 27a3 3 0 1 1 0 .1z'],
    ),
  },
  {
    tint: '#ee6a3c',
    large: peak('#8a5548', '#f9923a'),
    small: prop(
      ['#ea5434', 'M30 14q14 10 12 22l6-6c8 34-40 38-32 6l6 4q-2-14 8-26z'],
      ['var(--gold)', 'M32 38c16 20-14 22 0 0z'],
    ),
  },
  {
    tint: 'var(--gold-shade)',
    large: prop(
      ['var(--ochre)', 'M3 58l5-20h8l4-24h22l4 16h9l6 28q-29 5-58 0z'],
      [SHADE, 'M36 14h6l4 16h9l6 28-20 2z'],
      ['var(--leaf)', 'M18 16q12-14 26 0-6 5-12 1-8 5-14-1z'],
      ['none', 'M16 38h14m-4-10h12M12 48h10m10-1h16'],
    ),
    small: prop([
      'var(--gold)',
      'M31 60V34C18 26 28 8 32 6c4 2 14 20 1 28zM28 60l-8-16C8 42 8 28 9 24c6 1 16 10 12 20zM36 60l8-16c12-2 12-16 11-20-6 1-16 10-12 20z',
    ]),
  },
  {
    tint: '#a49fb4',
    large: tree('var(--gold)'),
    small: prop(
      ['#e4e8ea', 'M26 58V24h12v34z'],
      ['var(--vermilion)', 'M29 20V4h6v16z'],
      ['var(--gold)', 'M18 19h28v6H18z'],
      ['#9aa0a2', 'M14 61q18-16 36 0z'],
    ),
  },
  { tint: 'var(--water)', large: peak('#6f95c4', SNOW), small: shards('#d5f0fa') },
];
