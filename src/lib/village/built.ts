// What the village saves, and the one change to it. The functions that read are reactive, like `save.read`.
import type { SaveChange } from '$lib/save/draft';
import { definePart, PURSE, type Part } from '$lib/save/part';
import { save } from '$lib/save/save.svelte';
import * as v from 'valibot';
import type { Building } from './buildings';
import { onOffer, refusalOf, type Refusal } from './offers';

/** The ids of what stands in the village, a later version's included. */
export const BUILT = definePart('village.built', v.array(v.string()), []);

export const VILLAGE_PARTS: Part<unknown>[] = [BUILT];

export const isBuilt = (id: string): boolean => save.read(BUILT).includes(id);

/** What is on offer and within the purse. */
export const affordable = (): Building[] =>
  onOffer(save.read(BUILT)).filter(({ price }) => price <= save.read(PURSE));

/** It asks the record itself, so a second tap, or a tab that is behind, pays nothing. */
export const payAndBuild =
  (building: Building): SaveChange<Refusal | null> =>
  (draft) => {
    const refusal = refusalOf(draft.get(BUILT), draft.get(PURSE), building);
    if (refusal) return refusal;
    draft.update(PURSE, (coins) => coins - building.price);
    draft.update(BUILT, (built) => [...built, building.id]);
    return null;
  };

export const build = (building: Building): Refusal | null => save.change(payAndBuild(building));
