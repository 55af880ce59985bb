/** A campaign fight in the record: committed once, and counted once, whatever other tabs do meanwhile. */
import type { Recipe } from '$lib/save/draft';
import { PURSE } from '$lib/save/purse';
import { budgetFor, countResult, isLevelOpen } from '../campaign';
import { armyCost, type Side } from '../rules';
import { CAMPAIGN, DEPLOYMENTS, FIGHT, LINE_UPS } from './parts';
import type { Army } from './schemas';

export const deploy =
  (level: number, army: Army): Recipe =>
  (draft) =>
    draft.update(DEPLOYMENTS, (all) => ({ ...all, [level]: army }));

/** Does nothing while another fight has yet to count, or if the run no longer allows this one. */
export const commitFight =
  (id: number, level: number, army: Army): Recipe =>
  (draft) => {
    const campaign = draft.get(CAMPAIGN);
    const isAllowed = isLevelOpen(campaign, level) && armyCost(army) <= budgetFor(campaign, level);
    if (!isAllowed || draft.get(FIGHT)?.counted === false) return;
    draft.set(FIGHT, { id, level, army, counted: false });
    draft.update(LINE_UPS, (all) => ({ ...all, [level]: army }));
    deploy(level, [])(draft);
  };

export const countFight =
  (id: number, winner: Side | null): Recipe =>
  (draft) => {
    const fight = draft.get(FIGHT);
    if (fight?.id !== id || fight.counted) return;
    const { campaign, report } = countResult(draft.get(CAMPAIGN), fight.level, fight.army, winner);
    draft.set(CAMPAIGN, campaign);
    draft.update(PURSE, (coins) => coins + report.coins);
    draft.set(FIGHT, { ...fight, counted: true });
  };
