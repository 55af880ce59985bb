/** Element War's parts of the saved record. */
import { defineTips } from '$lib/save/tips';
import { definePart, namesUnknownRuleset, type Part } from '$lib/save/part';
import { save } from '$lib/save/save.svelte';
import * as v from 'valibot';
import { newCampaign, type Campaign } from '../campaign';
import { ELEMENTS_2, findRuleset, SPECIALISTS } from '../content';
import { SPEEDS } from '../stage/messages';
import { binSchema, campaignSchema, fightSchema, freeBattleSchema, freeResultSchema } from './schemas';
import { adviceSchema, lineUpsSchema, resultsSchema, sharedSchema } from './schemas';

const isNewer = namesUnknownRuleset((id) => !!findRuleset(id));

export const CAMPAIGN = definePart('battle.campaign', campaignSchema, newCampaign());
export const FIGHT = definePart('battle.fight', fightSchema, null, { isNewer });
/** By level id: the line-up that last fought there, the one being placed, and the last result. */
export const LINE_UPS = definePart('battle.line-ups', lineUpsSchema, {});
export const DEPLOYMENTS = definePart('battle.deployments', lineUpsSchema, {});
export const RESULTS = definePart(
  'battle.results',
  resultsSchema,
  {},
  { isNewer: (stored) => Object.values(stored ?? {}).some(isNewer) },
);
/** By level id, the line-ups that the coach last handed over. A win with one of them earns one star. */
export const ADVICE = definePart('battle.advice', adviceSchema, {});

export const FREE_BATTLE = definePart(
  'battle.free',
  freeBattleSchema,
  {
    ruleset: ELEMENTS_2.id,
    step: 'setUp',
    rival: 'friend',
    limits: [
      { kind: 'count', count: 5 },
      { kind: 'count', count: 5 },
    ],
    armies: [[], []],
  },
  { isNewer },
);
export const FREE_RESULT = definePart('battle.free.result', freeResultSchema, null, { isNewer });

/** The links last played, newest first. */
export const SHARED = definePart('battle.shared', sharedSchema, []);
/** The army last cleared off a floor. */
export const BIN = definePart('battle.bin', binSchema, null);

/** How the player likes to watch a fight. */
export const PLAYBACK = definePart(
  'battle.playback',
  v.object({ speed: v.picklist(SPEEDS), numbers: v.boolean() }),
  { speed: 1, numbers: true },
);
export const lessons = defineTips<string>('battle.lessons', [
  'card',
  'place',
  'overcome',
  'feed',
  'move',
  'sight',
  'fight-overcome',
  'fight-feed',
  ...SPECIALISTS.map(({ id }) => id),
]);

export const BATTLE_PARTS: Part<unknown>[] = [
  CAMPAIGN,
  FIGHT,
  LINE_UPS,
  DEPLOYMENTS,
  RESULTS,
  ADVICE,
  FREE_BATTLE,
  FREE_RESULT,
  SHARED,
  BIN,
  lessons.part,
  PLAYBACK,
];

export const savedCampaign = (): Campaign => save.read(CAMPAIGN);
