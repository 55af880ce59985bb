import { defineLessons } from '$lib/save/lessons';
import { definePart, type Part } from '$lib/save/part';
import { save } from '$lib/save/save.svelte';
import { chapterOf, newCampaign, startAgain as withRunReset, type Campaign } from '../campaign';
import * as v from 'valibot';
import { SPEEDS } from '../worker/messages';
import { campaignSchema, fightSchema, freeBattleSchema, lineUpsSchema, type CampaignFight } from './schemas';

export const CAMPAIGN = definePart('battle.campaign', campaignSchema, newCampaign());
export const FIGHT = definePart('battle.fight', fightSchema, null);
/** By level id: the line-up that last fought there, and the one being placed. */
export const LINE_UPS = definePart('battle.line-ups', lineUpsSchema, {});
export const DEPLOYMENTS = definePart('battle.deployments', lineUpsSchema, {});
export const FREE_BATTLE = definePart('battle.free', freeBattleSchema, {
  step: 'setUp',
  rival: 'friend',
  limits: [
    { kind: 'count', count: 5 },
    { kind: 'count', count: 5 },
  ],
  armies: [[], []],
});
/** How the player likes to watch a fight. */
export const PLAYBACK = definePart(
  'battle.playback',
  v.object({ speed: v.picklist(SPEEDS), numbers: v.boolean() }),
  { speed: 1, numbers: true },
);
export const lessons = defineLessons('battle.lessons', [
  'card',
  'place',
  'overcome',
  'feed',
  'move',
  'fight-overcome',
  'fight-feed',
]);

export const BATTLE_PARTS: Part<unknown>[] = [
  CAMPAIGN,
  FIGHT,
  LINE_UPS,
  DEPLOYMENTS,
  FREE_BATTLE,
  lessons.part,
  PLAYBACK,
];

export const savedCampaign = (): Campaign => save.read(CAMPAIGN);

/** The fight whose result has yet to count. Every campaign play address leads to it. */
export function pendingFight(): CampaignFight | null {
  const fight = save.read(FIGHT);
  return fight?.counted ? null : fight;
}

/** Resets a chapter's run, and discards its fight and whatever was being placed on its levels. */
export function startAgain(chapterId: number): void {
  const isElsewhere = (level: number | string): boolean => chapterOf(Number(level)).id !== chapterId;
  save.change((draft) => {
    draft.update(CAMPAIGN, (campaign) => withRunReset(campaign, chapterId));
    draft.update(FIGHT, (fight) => (fight && isElsewhere(fight.level) ? fight : null));
    draft.update(DEPLOYMENTS, (all) =>
      Object.fromEntries(Object.entries(all).filter(([level]) => isElsewhere(level))),
    );
  });
}
