// All that stands on the ground, worked out from what is built and earned.
import { BUILDINGS, type Building } from '../buildings';
import { DRAWINGS } from '../drawings';
import { MONUMENT_SITES, type Monument } from '../monuments';
import { onOffer } from '../offers';
import { RESIDENTS, SCENERY, type Shape } from './drawings';

export interface Figure {
  key: string;
  /** The id of the building or monument that it belongs to. */
  site: string;
  /** A `plan` is a faint picture of what a plot could hold, and a `marker` keeps a monument's place. */
  role: 'building' | 'resident' | 'scenery' | 'plot' | 'plan' | 'monument' | 'marker';
  svg: string;
  x: number;
  y: number;
  size: number;
  colour?: string;
}

export const BUILDING_SIZE = 100;
const RESIDENT = { right: -34, down: 15, size: 38 };
const MARKER_SIZE = 64;

/** The site of what grows where nothing is built or staked out yet. */
export const WILD = 'wild';
const WILD_GROWTH = [
  ['tree', '#7cbb55'],
  ['flowers', '#fff8e6'],
  ['pine', '#35916b'],
  ['flowers', '#f9b4b0'],
  ['tree', '#a9d06a'],
];

function figuresOfBuilding(building: Building, shape: Shape, stands: boolean): Omit<Figure, 'key'>[] {
  const { id, resident, scenery } = building;
  const [x, y] = building[shape];
  const here = { site: id, x, y, size: BUILDING_SIZE };
  if (!stands)
    return [
      { ...here, role: 'plot', svg: SCENERY.plot },
      { ...here, role: 'plan', svg: DRAWINGS[id], y: y - 8, size: 80 },
    ];
  const beside = (right: number, down: number): typeof here => ({ ...here, x: x + right, y: y + down });
  return [
    { ...here, role: 'building', svg: DRAWINGS[id] },
    {
      ...beside(RESIDENT.right, RESIDENT.down),
      role: 'resident',
      svg: RESIDENTS[resident[0]],
      size: RESIDENT.size,
      colour: resident[1],
    },
    ...scenery.map(([kind, right, down, colour]) => ({
      ...beside(right, down),
      role: 'scenery' as const,
      svg: SCENERY[kind],
      colour,
    })),
  ];
}

function wildGrowthOn(building: Building, shape: Shape): Omit<Figure, 'key'> {
  const [kind, colour] = WILD_GROWTH[BUILDINGS.indexOf(building) % WILD_GROWTH.length];
  const [x, y] = building[shape];
  return { site: WILD, role: 'scenery', svg: SCENERY[kind], x, y, size: BUILDING_SIZE, colour };
}

function figureOfMonument({ id, earned, drawing }: Monument, shape: Shape): Omit<Figure, 'key'> {
  const { size, [shape]: spot } = MONUMENT_SITES[id];
  const here = { site: id, x: spot[0], y: spot[1] };
  return earned && drawing
    ? { ...here, role: 'monument', svg: drawing, size }
    : { ...here, role: 'marker', svg: SCENERY.plinth, size: MARKER_SIZE };
}

/** `peek` is a building to show as a plot, though it is not on offer yet. */
export function figuresOf(
  shape: Shape,
  built: readonly string[],
  monuments: readonly Monument[],
  peek?: string,
): Figure[] {
  const offered = onOffer(built);
  const shown = BUILDINGS.filter((it) => built.includes(it.id) || offered.includes(it) || it.id === peek);
  return [
    ...shown.map((building) => figuresOfBuilding(building, shape, built.includes(building.id))),
    BUILDINGS.filter((it) => !shown.includes(it)).map((building) => wildGrowthOn(building, shape)),
    ...monuments.map((monument) => [figureOfMonument(monument, shape)]),
  ].flatMap((group) => group.map((it, nth) => ({ ...it, key: `${it.site} ${it.role} ${nth}` })));
}
