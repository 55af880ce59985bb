import { definePart } from '$lib/save/part';
import { save } from '$lib/save/save.svelte';
import * as v from 'valibot';

/** The ids of what stands in the village, a later version's included. */
export const BUILT = definePart('village.built', v.array(v.string()), []);

export const isBuilt = (id: string): boolean => save.read(BUILT).includes(id);
