// Why a side lost. Each suspect reads the fight's events, and the one furthest past its threshold is named.
import type { Job } from '../../core/job';
import { counterOf, distance, EVENT, powerOf, TICKS_PER_SECOND } from '../rules/engine';
import type { Element, FightSetup, Side } from '../rules/engine';
import { chronicleOf, type Chronicle, type Moment } from './chronicle';

export interface Cause {
  type: keyof typeof SUSPECTS | 'unanswered' | 'outfought';
  /** The moment that shows it best, and the units to point at then, as places in the placements. */
  tick: number;
  units: number[];
  /** How much of the fight it accounts for. Each suspect says of what. */
  share: number;
  /** The foe to blame, if there is one. */
  foe?: { kind: string; element: Element; guardian: boolean };
  /** The winner's element that the loser most needed to overcome, where it is not that foe's own. */
  against?: Element;
}

export type ExplainRequest = FightSetup & { side?: Side };

type Finding = Omit<Cause, 'type'> | null;

/** A unit that falls so soon after it is leapt on was not guarded. */
const AMBUSH_TICKS = 8 * TICKS_PER_SECOND;
const CROWD = 3;
/** Two fights this far apart are no help to each other. */
const APART = 200;
const LATELY_TICKS = 2 * TICKS_PER_SECOND;
/** Up to this share of an army is few. */
const FEW = 0.25;

// Each is `[threshold, find]`. The thresholds make different kinds of share comparable.
const SUSPECTS = {
  /** Of its health, taken by blasts that each caught a crowd. */
  blasted: [
    0.2,
    (story) => {
      const blasts = story.suffered(EVENT.smite).filter((blow) => isBlast(story, blow));
      const caught = groupBy(blasts, ({ tick, unit }) => `${tick} ${unit}`);
      return blame(story, caught.filter((blast) => blast.length >= CROWD).flat(), story.health);
    },
  ],
  /** Of its health, taken by an ability that no other suspect looks at. */
  smitten: [
    0.25,
    (story) =>
      blame(
        story,
        story.suffered(EVENT.smite).filter((blow) => isPlainBlow(story, blow)),
        story.health,
      ),
  ],
  /** Of its health, taken by the floor. */
  burnt: [
    0.12,
    ({ own, health }) => {
      const burns = own(EVENT.burn);
      const worst = heaviest(groupBy(burns, ({ tick }) => tick));
      return (
        worst && { tick: worst[0].tick, units: worst.map(({ unit }) => unit), share: sum(burns) / health }
      );
    },
  ],
  /** Of its units, that were leapt on and fell. */
  ambushed: [
    0.1,
    (story) => {
      const falls = story.own(EVENT.death);
      const fatal = story
        .suffered(EVENT.leap)
        .filter((leap) =>
          falls.some(({ unit, tick }) => unit === leap.other && tick - leap.tick <= AMBUSH_TICKS),
        );
      const found = blame(story, fatal, 1);
      return found && { ...found, share: new Set(fatal.map(({ other }) => other)).size / story.units.length };
    },
  ],
  /** Of the damage that it dealt, that was healed. */
  outhealed: [
    0.28,
    (story) => {
      const heals = story.theirs(EVENT.heal);
      const found = blame(story, heals, story.dealt);
      const patients = heaviest(groupBy(heals, ({ other }) => story.kinds[other].element));
      return found && { ...found, against: story.kinds[patients![0].other].element };
    },
  ],
  /** Of its hits, that were spent on a foe who drew them. */
  lured: [
    0.4,
    (story) => {
      const draws = story.suffered(EVENT.draw);
      const lures = new Set(draws.map(({ unit }) => unit));
      const found = blame(story, draws, 1);
      return found && { ...found, share: shareOf(story.ownHits, ({ other }) => lures.has(other)) };
    },
  ],
  /** Of its hits, by units that had been parted from a feeder. */
  swept: [
    0.25,
    (story) => {
      const partings = story.suffered(EVENT.part).filter(({ isOtherFed }) => isOtherFed);
      const parted = new Set(partings.map(({ other }) => other));
      const found = blame(story, partings, 1);
      return (
        found && {
          ...found,
          share: shareOf(story.ownHits, ({ unit, isParted }) => isParted && parted.has(unit)),
        }
      );
    },
  ],
  /** Of its units' time alive. */
  frozen: [0.15, (story) => blame(story, story.suffered(EVENT.freeze), story.lifetimes)],
  /** Of the damage that hits did to it, that came from what overcomes the victim. */
  countered: [0.42, (story) => blame(story, story.suffered(EVENT.overcome), sum(story.theirHits))],
  /** How much more of the winner's hits were fed than of its own. */
  unfed: [
    0.45,
    ({ ownHits, theirHits }) => {
      const isFed = (hit: Moment): boolean => hit.isFed;
      const hungry = ownHits.filter((hit) => !isFed(hit));
      if (hungry.length <= ownHits.length / 2) return null;
      const { tick } = hungry[Math.floor(hungry.length / 4)];
      const units = unique(
        hungry.filter((hit) => Math.abs(hit.tick - tick) < TICKS_PER_SECOND).map(({ unit }) => unit),
      );
      return { tick, units, share: shareOf(theirHits, isFed) - shareOf(ownHits, isFed) };
    },
  ],
  /** Of its units, that had yet to strike when the first fell. */
  piecemeal: [
    0.35,
    ({ own, ownHits, units }) => {
      const fall = own(EVENT.death).at(0);
      if (!fall) return null;
      const busy = new Set(ownHits.filter(({ tick }) => tick <= fall.tick).map(({ unit }) => unit));
      const late = units.filter((unit) => unit !== fall.unit && !busy.has(unit));
      return { tick: fall.tick, units: late, share: late.length / units.length };
    },
  ],
  /** Of its units, that were in another fight far away when the first fell. */
  divided: [
    0.45,
    ({ own, ownHits, units }) => {
      const fall = own(EVENT.death).at(0);
      if (!fall) return null;
      const lately = ownHits.filter(({ tick }) => Math.abs(tick - fall.tick) <= LATELY_TICKS);
      const away = unique(lately.filter((hit) => distance(hit, fall) >= APART).map(({ unit }) => unit));
      return { tick: fall.tick, units: away, share: away.length / units.length };
    },
  ],
  /** How many times its strength the winner brought, beyond what a good plan can make up. */
  outnumbered: [0.3, (story) => ({ ...firstFall(story), share: story.odds - 1.7 })],
} satisfies Record<string, [number, (story: Chronicle) => Finding]>;

/** Null unless that side lost. */
export function causeOfLoss(setup: FightSetup, side: Side = 0): Cause | null {
  const story = chronicleOf(setup, side);
  if (!story) return null;
  let cause = plainCause(story);
  let gravest = 1;
  for (const [type, [threshold, find]] of Object.entries(SUSPECTS)) {
    const finding = find(story);
    if (!finding || finding.share / threshold < gravest) continue;
    gravest = finding.share / threshold;
    cause = { type: type as Cause['type'], ...finding };
  }
  return cause;
}

/** `causeOfLoss` as a job for the worker. */
export function* explain(request: ExplainRequest): Job<Cause | null> {
  yield 0;
  return causeOfLoss(request, request.side);
}

const isBlast = ({ kinds }: Chronicle, { unit }: Moment): boolean =>
  powerOf(kinds[unit])?.then.at === 'thickestCrowd';

const isPlainBlow = (story: Chronicle, blow: Moment): boolean =>
  !isBlast(story, blow) &&
  !powerOf(story.kinds[blow.unit])?.then.does.some(({ type }) => type === 'leap' || type === 'status');

function firstFall({ own }: Chronicle): Pick<Cause, 'tick' | 'units'> {
  const fall = own(EVENT.death).at(0);
  return { tick: fall?.tick ?? 0, units: fall ? [fall.unit] : [] };
}

/**
 * With no one thing to blame, it names the element that did most harm, and whether the loser had brought its counter.
 * The share is of the health that the winner has left.
 */
function plainCause(story: Chronicle): Cause {
  const { kinds, units, theirHits, winnerKeeps } = story;
  const blows = [...theirHits, ...story.suffered(EVENT.smite)].sort((a, b) => a.tick - b.tick);
  const found = blame(story, heaviest(groupBy(blows, ({ unit }) => kinds[unit].element)) ?? [], 1);
  const counter = found?.foe && counterOf(found.foe.element);
  const isUnanswered = counter && shareOf(units, (unit) => kinds[unit].element === counter) <= FEW;
  return {
    type: isUnanswered ? 'unanswered' : 'outfought',
    ...(found ?? firstFall(story)),
    share: winnerKeeps,
  };
}

/** The deeds as a share of `whole`, blamed on the kind that did most, at its worst moment of the fight's first half. */
function blame({ kinds }: Chronicle, deeds: Moment[], whole: number): Finding {
  const culprits = heaviest(groupBy(deeds, ({ unit }) => kinds[unit].id));
  if (!culprits) return null;
  const early = culprits.filter(({ tick }) => tick <= culprits[Math.floor(culprits.length / 2)].tick);
  const worst = heaviest(groupBy(early, ({ tick }) => tick))!;
  const { id, element, guardian = false } = kinds[worst[0].unit];
  return {
    tick: worst[0].tick,
    units: unique(worst.flatMap(({ unit, other }) => [unit, other])),
    share: Math.min(1, sum(deeds) / (whole || 1)),
    foe: { kind: id, element, guardian },
  };
}

const sum = (moments: Moment[]): number => moments.reduce((total, { amount }) => total + amount, 0);

const shareOf = <Item>(items: Item[], test: (item: Item) => boolean): number =>
  items.filter(test).length / (items.length || 1);

const unique = (units: number[]): number[] => [...new Set(units)];

const heaviest = (groups: Moment[][]): Moment[] | null => groups.sort((a, b) => sum(b) - sum(a))[0] ?? null;

function groupBy(moments: Moment[], keyOf: (moment: Moment) => string | number): Moment[][] {
  const groups = new Map<string | number, Moment[]>();
  for (const moment of moments) {
    const key = keyOf(moment);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(moment);
  }
  return [...groups.values()];
}
