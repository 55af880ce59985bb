/**
 * The rules of the Expedition: see docs/expedition.md. Everything is pure, and a `Run` is plain data (`./run.ts`).
 *
 * **Playing.** `newRun(seed, { school, trial })` or `dailyRun(day)`; then `play(run, move)`, which gives the next run
 * and its events, or a refusal. `refusalOf` asks without playing, and `movesOf` lists every legal move. A day is
 *
 *     build:  place, move, sendHome, plate, undo, choose, arrange … fight
 *     fight:  settle
 *     market: buy, restock, arrange … leave
 *
 * `fight` fixes the result in `run.fights`, and changes nothing that a screen shows. `settle`, sent once the fight has
 * been watched, pays, puts out the lantern, and opens the market or ends the run. Steps left at `fight` are lost.
 *
 * **The camp.** `previewOf(run, step)` says what would merge, feed and light. `feedsOf(run)` and `arcsOf(run)` say what
 * does now. `pointOf(run, cell, side)` is a cell's centre on the floor, whose size is `rulesOf(run).floor`.
 * `kindFor(run, unit)` has a unit's figures and abilities, and in `drawnAs` the battle's name for its drawing.
 *
 * **Foes and the fight.** `foesOf(run)` are today's, and `run.foe` the chosen one. `setupOf(run)` is for the battle's
 * stage and its `explain`, in any phase of the day; `unitOfKind` reads its kinds' ids. `roadOf(run)` is the twelve days.
 *
 * **Charms.** `run.trigrams` is by socket (`socketOf(slot, half)`, then the pouch), and `slotsOf(run)` by slot.
 * `hexagramOf(charm)` has the name, and `charmNumbers(run, charm)` the numbers of its sentence. Before paying,
 * `slotsWith(run, socket, trigram)` shows the slots as they would be. A fight's firings are in its `FightRecord`, and
 * the run's in `firedCharmsOf` and `bestCharmOf`.
 *
 * **The market** is `stallsOf(run)` and `restockPriceOf(run)`. **The end** pays `coinsOf(run)`.
 *
 * `../link` saves a run, shares it and replays it day by day. `../bot` has `suggest`. The tables of schools, trials and
 * formations are in `rulesOf(run)`, or for a screen with no run in `RULES`.
 */
import { chanceFor } from '../../core/chance';
import { dailySeed, type Day } from '../../core/day';
import { findRules, RULES } from '../content';
import * as build from './build';
import * as camp from './camp';
import * as charms from './charms';
import * as fight from './fight';
import * as foes from './foes';
import * as market from './market';
import * as door from './play';
import type { Charm, Rules, Trigram } from './ruleset';
import { startRun, type Run, type Start } from './run';

export { findRules, hexagramOf, HEXAGRAMS, RULES, TRIGRAM_SIGNS, type Hexagram } from '../content';
export type { Preview, Step } from './build';
export type { Feed } from './camp';
export { firedCharmsOf, socketOf, type CharmNumbers } from './charms';
export { unitOfKind } from './fight';
export type { Foe, RoadDay } from './foes';
export type { Purchase, Stall, Ware } from './market';
export { elementOf, promoted, rankOf, RANKS, unitOf, UNITS, type Piece, type Rank, type Unit } from './piece';
export type { Played } from './play';
export { TRIGRAMS } from './ruleset';
export type { Charm, Formation, Rules, School, Trial, Trigram, WareType } from './ruleset';
export { MAX_SEED } from './run';
export type { Camp, FightRecord, Merge, Move, Refusal, Run, RunEvent, Start } from './run';

/** A run, a start, or just `{ ruleset: RULES.id }`. */
type Named = Pick<Start, 'ruleset'>;

export function rulesOf({ ruleset }: Named): Rules {
  const rules = findRules(ruleset);
  if (!rules) throw new RangeError(`No ruleset of the Expedition is called ${ruleset}`);
  return rules;
}

/** By default the newest rules, with their first school and trial. */
export function newRun(seed: number, options: Partial<Omit<Start, 'seed'>> = {}): Run {
  const rules = rulesOf({ ruleset: options.ruleset ?? RULES.id });
  return startRun(rules, { seed, school: options.school ?? rules.schools[0].id, trial: options.trial ?? 1 });
}

/** The same for everyone on a date. Its school is lent, whether or not the village has opened it. */
export function dailyRun(day: Day): Run {
  const seed = dailySeed(day);
  return newRun(seed, { school: chanceFor(seed, 'school').pick(RULES.schools).id });
}

const ofRun =
  <Rest extends unknown[], Result>(rule: (rules: Rules, run: Run, ...rest: Rest) => Result) =>
  (run: Run, ...rest: Rest): Result =>
    rule(rulesOf(run), run, ...rest);

const ofRules =
  <Rest extends unknown[], Result>(rule: (rules: Rules, ...rest: Rest) => Result) =>
  (named: Named, ...rest: Rest): Result =>
    rule(rulesOf(named), ...rest);

export const play = ofRun(door.play);
export const movesOf = ofRun(door.movesOf);
export const refusalOf = ofRun(door.refusalOf);

export const previewOf = ofRun(build.previewOf);
export const feedsOf = ofRun((rules, run, cells: Run['camp'] = run.camp) => camp.feedsOf(rules, cells));
export const arcsOf = ofRun((rules, run) => camp.arcsOf(rules, run.camp));
/** In spirits, to set beside a foe's `worth`. */
export const worthOf = ofRun((rules, run) => Math.round(camp.worthOf(rules, run.camp)));
export const pointOf = ofRules(camp.pointOf);
export const kindFor = ofRules(fight.kindFor);

export const foesOf = ofRun(foes.foesOf);
export const setupOf = ofRun(fight.setupOf);
export const roadOf = ofRun(foes.roadOf);

export const slotsOf = ofRun<[], (Charm | null)[]>(charms.slotsOf);
export const slotsWith = ofRun((rules, run, socket: number, trigram: Trigram) =>
  charms.slotsOf(rules, charms.withTrigram(rules, run, socket, trigram)),
);
export const charmNumbers = ofRules(charms.charmNumbers);
export const bestCharmOf = ofRun(charms.bestCharmOf);

export const stallsOf = ofRun(market.stallsOf);
export const restockPriceOf = ofRun(market.restockPriceOf);
export const coinsOf = ofRun(fight.coinsOf);
export const firstPayingDay = ofRun(({ days }) => days.findIndex(({ coins }) => coins > 0) + 1);
