/** The shapes of all that Element War saves. */
import { wholeNumber } from '$lib/save/part';
import * as v from 'valibot';
import { COMPUTERS } from '../bot';
import { CHAPTERS, editionOf, LEVELS, levelOf, levelsOf, type Campaign, type Report } from '../campaign';
import type { Edition, EditionLevel } from '../campaign';
import { findRuleset, RULESETS } from '../content';
import { arenaFor, ELEMENT_ORDER, isFreeLimit, lineUpRefusal } from '../rules/engine';
import type { Arena, Limit, Placement, Ruleset, Side } from '../rules/engine';

type Schema<T> = v.GenericSchema<unknown, T>;

export type Army = readonly Placement[];

interface NamesRuleset {
  /** No name means the first. */
  ruleset?: string;
}

/** A campaign fight that the player has committed to. */
export interface CampaignFight extends NamesRuleset {
  id: number;
  level: number;
  army: Army;
  /** It stays once it has counted, so that another tab can tell a finished fight from a discarded one. */
  counted: boolean;
}

export interface LevelResult extends Omit<CampaignFight, 'counted'> {
  report: Report;
}

export const RIVALS = ['friend', ...COMPUTERS] as const;
export const STEPS = ['setUp', 'first', 'handBack', 'handOver', 'second', 'ready', 'fight'] as const;
export type Step = (typeof STEPS)[number];

export interface FreeBattle extends NamesRuleset {
  step: Step;
  rival: (typeof RIVALS)[number];
  /** By side. They are of one kind, and only counts may differ. */
  limits: readonly [Limit, Limit];
  armies: readonly [Army, Army];
  /** Armies that a change of set-up took off the floor: at most one for each side and kind of limit. */
  setAside?: readonly { side: Side; limit: Limit; army: Army }[];
}

export interface FreeResult extends FreeBattle {
  winner: Side | null;
}

/** What the player has done with one link. */
export interface SharedProgress {
  code: string;
  /** The player's own, against a line-up to beat. */
  army: Army;
  fighting: boolean;
  result?: { army: Army; winner: Side | null };
}

/** Of a value that has passed its schema, which proves that the ruleset is known. */
export const rulesetOf = ({ ruleset }: NamesRuleset): Ruleset => findRuleset(ruleset)!;

/** A fight keeps the edition that it began in. */
export const levelOfFight = (fight: Pick<CampaignFight, 'level' | 'ruleset'>): EditionLevel =>
  levelOf(fight.level, editionOf(rulesetOf(fight)));

export const stands = (ruleset: Ruleset, army: Army, side: Side, arena: Arena, limit: Limit): boolean =>
  army.length === 0 || !lineUpRefusal(ruleset, army, side, arena, limit);

const side = v.picklist([0, 1]);
const winner = v.nullable(side);
const ruleset = v.optional(v.string());
const flag = v.optional(v.literal(true));
const levelId = v.picklist(LEVELS.map(({ id }) => id));

const army: Schema<Army> = v.array(
  v.object({
    element: v.picklist(ELEMENT_ORDER),
    kind: v.optional(v.string()),
    side,
    x: v.number(),
    y: v.number(),
  }),
);

const limit: Schema<Limit> = v.union([
  v.object({ kind: v.literal('count'), count: v.number() }),
  v.object({ kind: v.literal('bagua'), bagua: v.number() }),
  v.object({ kind: v.literal('sandbox') }),
]);

const keyOf = (items: readonly { id: number }[]): v.GenericSchema<string> =>
  v.picklist(items.map(({ id }) => String(id)));

/** At any cost: a line-up may outlast the bagua that paid for it. */
function standsOnLevel(edition: Edition, id: number, army: Army): boolean {
  const level = levelsOf(edition).find((level) => level.id === id);
  return !!level && stands(level.ruleset, army, 0, level.arena, { kind: 'bagua', bagua: Infinity });
}

function canBeFought({ ruleset: id, level, army }: Omit<CampaignFight, 'counted'>): boolean {
  const ruleset = findRuleset(id);
  return !!ruleset && army.length > 0 && standsOnLevel(editionOf(ruleset), level, army);
}

export const campaignSchema: Schema<Campaign> = v.object({
  runs: v.record(keyOf(CHAPTERS), v.object({ balance: wholeNumber, won: v.array(levelId) })),
  stars: v.record(keyOf(LEVELS), v.picklist([1, 2, 3])),
  cleared: v.picklist([0, ...CHAPTERS.map(({ id }) => id)]),
  feats: v.optional(v.array(levelId)),
});

const fightFields = { id: wholeNumber, ruleset, level: v.number(), army };

export const fightSchema: Schema<CampaignFight | null> = v.nullable(
  v.pipe(
    v.object({ ...fightFields, counted: v.boolean() }),
    v.check((fight) => canBeFought(fight)),
  ),
);

const report: Schema<Report> = v.object({
  outcome: v.picklist(['win', 'loss', 'draw']),
  baguaChange: v.pipe(v.number(), v.safeInteger()),
  balance: wholeNumber,
  stars: v.picklist([0, 1, 2, 3]),
  newStars: v.picklist([0, 1, 2, 3]),
  coins: wholeNumber,
  runOver: v.boolean(),
  chapterCleared: v.boolean(),
  openedChapter: v.nullable(v.picklist(CHAPTERS.map(({ id }) => id))),
  openedFreeBattle: v.boolean(),
  nextLevel: v.nullable(levelId),
  coached: flag,
  feat: flag,
  newFeat: flag,
  newSpecialist: v.optional(v.string()),
});

export const resultsSchema: Schema<Record<string, LevelResult>> = v.pipe(
  v.record(v.string(), v.object({ ...fightFields, report })),
  v.check((results) =>
    Object.entries(results).every(([id, result]) => id === String(result.level) && canBeFought(result)),
  ),
);

export const lineUpsSchema: Schema<Record<string, Army>> = v.pipe(
  v.record(v.string(), army),
  v.check((lineUps) =>
    Object.entries(lineUps).every(([id, army]) =>
      ([1, 2] as const).some((edition) => standsOnLevel(edition, Number(id), army)),
    ),
  ),
);

export const adviceSchema: Schema<Record<string, readonly Army[]>> = v.record(keyOf(LEVELS), v.array(army));

/** The step from which each side's army has been confirmed, and so cannot be empty. */
const CONFIRMED_FROM = [STEPS.indexOf('handBack'), STEPS.indexOf('ready')];

function isSound({ ruleset: id, step, limits, armies, setAside = [] }: FreeBattle): boolean {
  const ruleset = findRuleset(id);
  if (!ruleset) return false;
  const fits = (army: Army, side: Side, limit: Limit, rules = ruleset): boolean =>
    isFreeLimit(rules, limit) && stands(rules, army, side, arenaFor(rules, limit), limit);
  return (
    limits[0].kind === limits[1].kind &&
    setAside.every(({ army, side, limit }) => RULESETS.some((rules) => fits(army, side, limit, rules))) &&
    ([0, 1] as const).every(
      (side) =>
        fits(armies[side], side, limits[side]) &&
        (armies[side].length > 0 || STEPS.indexOf(step) < CONFIRMED_FROM[side]),
    )
  );
}

const freeFields = {
  ruleset,
  step: v.picklist(STEPS),
  rival: v.picklist(RIVALS),
  limits: v.tuple([limit, limit]),
  armies: v.tuple([army, army]),
};

export const freeBattleSchema: Schema<FreeBattle> = v.pipe(
  v.object({ ...freeFields, setAside: v.optional(v.array(v.object({ side, limit, army }))) }),
  v.check((battle) => isSound(battle)),
);

export const freeResultSchema: Schema<FreeResult | null> = v.nullable(
  v.pipe(
    v.object({ ...freeFields, winner }),
    v.check((result) => result.step === 'fight' && isSound(result)),
  ),
);

/** The link holds the rules, so these armies are checked against it as it is opened. */
export const sharedSchema: Schema<SharedProgress[]> = v.array(
  v.object({ code: v.string(), army, fighting: v.boolean(), result: v.optional(v.object({ army, winner })) }),
);

export const binSchema: Schema<{ from: string; army: Army } | null> = v.nullable(
  v.object({ from: v.string(), army }),
);
