/** The army last cleared off a floor, kept so that clearing can be undone. */
import { save } from '$lib/save/save.svelte';
import type { DeployContext } from './deploying';
import { BIN } from './parts';
import { stands, type Army } from './schemas';

/** What was cleared from this deployment, if its limit still allows it. */
export function binnedArmy({ id, ruleset, side, arena, limit, mayOverspend }: DeployContext): Army {
  const binned = save.read(BIN);
  const allowed = mayOverspend ? ({ kind: 'bagua', bagua: Infinity } as const) : limit;
  return binned?.from === id && stands(ruleset, binned.army, side, arena, allowed) ? binned.army : [];
}

/** An empty army takes out whatever this deployment had put in. */
export function putInBin(id: DeployContext['id'], army: Army): void {
  save.update(BIN, (binned) => (army.length > 0 ? { from: id, army } : binned?.from === id ? null : binned));
}
