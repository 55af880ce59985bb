// What may be built next. `built` holds ids, in any order, and may hold a later version's.
import { BUILDINGS, type Building } from './buildings';

const CHOICES = 3;

const unbuilt = (built: readonly string[]): Building[] => BUILDINGS.filter(({ id }) => !built.includes(id));

/** The plots that are staked out: the first three buildings that do not stand yet. */
export const onOffer = (built: readonly string[]): Building[] => unbuilt(built).slice(0, CHOICES);

/** How many more buildings must stand before this one is on offer. */
export function buildingsBefore(built: readonly string[], id: string): number {
  const place = unbuilt(built).findIndex((building) => building.id === id);
  return Math.max(0, place + 1 - CHOICES);
}

/** The cheapest building on offer. A finished village has none. */
export const nearest = (built: readonly string[]): Building | undefined =>
  onOffer(built).sort((a, b) => a.price - b.price)[0];

/** The building to save for: the cheapest on offer that opens something, or else the cheapest. */
export const suggested = (built: readonly string[]): Building | undefined =>
  onOffer(built).find(({ opens }) => opens) ?? nearest(built);

/** The plot that is staked out when any one more building stands. */
export const nextPlot = (built: readonly string[]): Building | undefined => unbuilt(built)[CHOICES];

export type Refusal = 'built' | 'notOffered' | 'tooDear';

export function refusalOf(built: readonly string[], coins: number, building: Building): Refusal | null {
  if (built.includes(building.id)) return 'built';
  if (!onOffer(built).includes(building)) return 'notOffered';
  return coins < building.price ? 'tooDear' : null;
}
