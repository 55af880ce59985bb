/** The campaign in the record. A fight is committed once and counted once, whatever other tabs do meanwhile. */
import { freshSeed } from '$lib/platform/device';
import type { SaveChange } from '$lib/save/draft';
import { PURSE } from '$lib/save/part';
import { save } from '$lib/save/save.svelte';
import { budgetFor, chapterOf, countResult, fitLineUp, isCoached, isLevelOpen } from '../campaign';
import { kindsFor, levelOf, startAgain, type Campaign, type EditionLevel } from '../campaign';
import { lineUpRefusal, type Side } from '../rules/engine';
import { putInBin } from './bin';
import type { DeployContext } from './deploying';
import { savedCampaign, ADVICE, CAMPAIGN, DEPLOYMENTS, FIGHT, LINE_UPS, RESULTS } from './parts';
import { rulesetOf, type Army, type CampaignFight, type LevelResult } from './schemas';

const ADVICE_KEPT = 4;

/** A level as the map plays it. */
export const currentLevel = (id: number): EditionLevel => levelOf(id, 2);

export const deploy =
  (level: number, army: Army): SaveChange =>
  (draft) =>
    draft.update(DEPLOYMENTS, (all) => ({ ...all, [level]: army }));

/** Does nothing while another fight has yet to count, or if the run no longer allows this one. */
export const commitFight =
  (id: number, level: number, army: Army): SaveChange =>
  (draft) => {
    const campaign = draft.get(CAMPAIGN);
    const { ruleset, arena } = currentLevel(level);
    const refusal = lineUpRefusal(ruleset, army, 0, arena, {
      kind: 'bagua',
      bagua: budgetFor(campaign, level),
    });
    if (!isLevelOpen(campaign, level) || refusal || draft.get(FIGHT)?.counted === false) return;
    draft.set(FIGHT, { id, ruleset: ruleset.id, level, army, counted: false });
    draft.update(LINE_UPS, (all) => ({ ...all, [level]: army }));
    deploy(level, [])(draft);
  };

export const keepAdvice =
  (level: number, army: Army): SaveChange =>
  (draft) =>
    draft.update(ADVICE, (all) => ({ ...all, [level]: [army, ...(all[level] ?? [])].slice(0, ADVICE_KEPT) }));

const followsAdvice = (advice: readonly Army[] = [], army: Army): boolean =>
  advice.some((advised) => isCoached(army, advised));

/** The only place that pays. The result that it keeps can be shown any number of times. */
export const countFight =
  (id: number, winner: Side | null): SaveChange =>
  (draft) => {
    const stored = draft.get(FIGHT);
    if (stored?.id !== id) return;
    const { counted, ...fight } = stored;
    if (counted) return;
    const { level, army } = fight;
    const coached = followsAdvice(draft.get(ADVICE)[level], army);
    const { campaign, report } = countResult(draft.get(CAMPAIGN), level, army, winner, rulesetOf(fight), {
      coached,
    });
    draft.set(CAMPAIGN, campaign);
    draft.update(PURSE, (coins) => coins + report.coins);
    draft.set(FIGHT, { ...fight, counted: true });
    draft.update(RESULTS, (all) => ({ ...all, [level]: { ...fight, report } }));
  };

/** Resets a chapter's run, and discards its fight and whatever was being placed on its levels. */
const restartChapter =
  (chapterId: number): SaveChange =>
  (draft) => {
    const isElsewhere = (level: number | string): boolean => chapterOf(Number(level)).id !== chapterId;
    draft.update(CAMPAIGN, (campaign) => startAgain(campaign, chapterId));
    draft.update(FIGHT, (fight) => (fight && isElsewhere(fight.level) ? fight : null));
    draft.update(DEPLOYMENTS, (all) =>
      Object.fromEntries(Object.entries(all).filter(([level]) => isElsewhere(level))),
    );
  };

/** Whether the result reset its chapter's run: the bagua ran out, or the first chapter was cleared. */
export const endsRun = ({ level, report }: LevelResult): boolean =>
  report.runOver || (report.chapterCleared && chapterOf(level).id === 1);

/** Where a win leads on to, if that is open in the `campaign` of today. A repeat win leads to the next in its chapter. */
export function levelAfter({ level, report }: LevelResult, campaign: Campaign): number | undefined {
  const { levels } = chapterOf(level);
  const isRepeatWin = report.outcome === 'win' && report.baguaChange === 0;
  const next = (isRepeatWin && levels.at(levels.indexOf(level) + 1)) || report.nextLevel;
  return next && isLevelOpen(campaign, next) ? next : undefined;
}

export function levelContext(level: number): DeployContext {
  const { ruleset, arena, enemy } = currentLevel(level);
  const limit = { kind: 'bagua', bagua: budgetFor(savedCampaign(), level) } as const;
  return {
    id: `level ${level}`,
    ruleset,
    kinds: kindsFor(savedCampaign(), level),
    side: 0,
    arena,
    foes: enemy,
    limit,
    mayOverspend: true,
  };
}

/** A saved line-up may be from the first edition's floor. */
const fitted = (level: number, army: Army = []): Army => fitLineUp(currentLevel(level), army);

/** What the screens may read of the campaign, and do to it. */
export const campaignStore = {
  /** The fight whose result has yet to count. Every level's address leads to it. */
  get underWay(): CampaignFight | undefined {
    const fight = save.read(FIGHT);
    return fight?.counted === false ? fight : undefined;
  },
  armyOn: (level: number): Army => fitted(level, save.read(DEPLOYMENTS)[level]),
  lastArmyOn: (level: number): Army => fitted(level, save.read(LINE_UPS)[level]),
  isCoached: (level: number, army: Army): boolean => followsAdvice(save.read(ADVICE)[level], army),
  resultOf: (level: number): LevelResult | undefined => save.read(RESULTS)[level],
  /** Whether a fight is gone without a result, as when another tab starts its chapter again. */
  isDiscarded: ({ id, level }: CampaignFight): boolean =>
    save.read(FIGHT)?.id !== id && campaignStore.resultOf(level)?.id !== id,

  deploy: (level: number, army: Army): void => void save.change(deploy(level, army)),
  /** Another army that was being placed there goes in the bin. */
  replaceArmy(level: number, army: Army): void {
    const placed = campaignStore.armyOn(level);
    if (placed.length > 0 && JSON.stringify(placed) !== JSON.stringify(army))
      putInBin(levelContext(level).id, placed);
    campaignStore.deploy(level, fitted(level, army));
  },
  keepAdvice: (level: number, army: Army): void => void save.change(keepAdvice(level, army)),
  fight: (level: number, army: Army): void => void save.change(commitFight(freshSeed(), level, army)),
  finish({ id, level }: CampaignFight, winner: Side | null): LevelResult | undefined {
    save.change(countFight(id, winner));
    return campaignStore.resultOf(level);
  },
  startAgain: (chapterId: number): void => void save.change(restartChapter(chapterId)),
};
