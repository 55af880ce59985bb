import { wholeNumber } from '$lib/save/part';
import * as v from 'valibot';
import { STRENGTHS } from '../bot';
import { CHAPTERS, LEVELS, type Campaign } from '../campaign';
import { arenaFor, ELEMENT_ORDER, isFreeLimit, lineUpRefusal } from '../rules';
import type { Arena, Limit, Placement, Side } from '../rules';

export type Army = readonly Placement[];

/** A campaign fight that the player has committed to. */
export interface CampaignFight {
  id: number;
  level: number;
  army: Army;
  /** It stays once it has counted, so that another tab can tell a finished fight from a discarded one. */
  counted: boolean;
}

export const RIVALS = ['friend', ...STRENGTHS] as const;
const STEPS = ['setUp', 'first', 'handOver', 'second', 'ready', 'fight'] as const;

export interface FreeBattle {
  step: (typeof STEPS)[number];
  rival: (typeof RIVALS)[number];
  /** By side. They are of one kind, and only counts may differ. */
  limits: readonly [Limit, Limit];
  armies: readonly [Army, Army];
}

type Schema<T> = v.GenericSchema<unknown, T>;

const army: Schema<Army> = v.array(
  v.object({ element: v.picklist(ELEMENT_ORDER), side: v.picklist([0, 1]), x: v.number(), y: v.number() }),
);

const stands = (army: Army, side: Side, arena: Arena, limit: Limit): boolean =>
  army.length === 0 || !lineUpRefusal(army, side, arena, limit);

/** At any cost: a line-up may outlast the bagua that paid for it. */
function standsOnLevel(id: number, army: Army): boolean {
  const level = LEVELS.find((level) => level.id === id);
  return !!level && stands(army, 0, level.arena, { kind: 'bagua', bagua: Infinity });
}

const keyOf = (items: readonly { id: number }[]): v.GenericSchema<string> =>
  v.picklist(items.map(({ id }) => String(id)));

export const campaignSchema: Schema<Campaign> = v.object({
  runs: v.record(
    keyOf(CHAPTERS),
    v.object({ balance: wholeNumber, won: v.array(v.picklist(LEVELS.map(({ id }) => id))) }),
  ),
  stars: v.record(keyOf(LEVELS), v.picklist([1, 2, 3])),
  cleared: v.picklist([0, ...CHAPTERS.map(({ id }) => id)]),
});

export const fightSchema: Schema<CampaignFight | null> = v.nullable(
  v.pipe(
    v.object({ id: wholeNumber, level: v.number(), army, counted: v.boolean() }),
    v.check(({ level, army }) => army.length > 0 && standsOnLevel(level, army)),
  ),
);

export const lineUpsSchema: Schema<Record<string, Army>> = v.pipe(
  v.record(v.string(), army),
  v.check((lineUps) => Object.entries(lineUps).every(([id, army]) => standsOnLevel(Number(id), army))),
);

const limit: Schema<Limit> = v.union([
  v.object({ kind: v.literal('count'), count: v.number() }),
  v.object({ kind: v.literal('bagua'), bagua: v.number() }),
  v.object({ kind: v.literal('sandbox') }),
]);

/** The step from which each side's army has been confirmed, and so cannot be empty. */
const CONFIRMED_FROM = [STEPS.indexOf('handOver'), STEPS.indexOf('ready')];

export const freeBattleSchema: Schema<FreeBattle> = v.pipe(
  v.object({
    step: v.picklist(STEPS),
    rival: v.picklist(RIVALS),
    limits: v.tuple([limit, limit]),
    armies: v.tuple([army, army]),
  }),
  v.check(({ step, limits, armies }) =>
    ([0, 1] as const).every(
      (side) =>
        isFreeLimit(limits[side]) &&
        limits[side].kind === limits[0].kind &&
        stands(armies[side], side, arenaFor(limits[side]), limits[side]) &&
        (armies[side].length > 0 || STEPS.indexOf(step) < CONFIRMED_FROM[side]),
    ),
  ),
);
