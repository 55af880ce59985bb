// Each day's foes, and the road on which they wait.
import { counterOf, type Element } from '../../battle/rules/engine';
import { chanceFor } from '../../core/chance';
import { gridOf, strongestOf } from './camp';
import { randomCharm } from './charms';
import { RANKS, unitOf, type Unit } from './piece';
import type { Charm, Formation, Rules } from './ruleset';
import { todayOf, trialOf, type Camp, type FightRecord, type Run, type Turn } from './run';

export interface Foe {
  formation: string;
  kind: 'easier' | 'harder' | 'guardian';
  camp: Camp;
  /** The guardian stands in `camp` at the top rank, but has a might of its own. */
  leader?: { cell: number; element: Element; might: number };
  charms: Charm[];
  /** In spirits, the leader included. A shape that fights well counts for more than its units. */
  worth: number;
  /** The bagua for beating it. */
  pay: number;
}

const guardianDays = ({ days }: Rules): number[] =>
  days.flatMap(({ guardian }, i) => (guardian ? i + 1 : []));

/** Today's: the easier and the harder, or a guardian's one. */
export function foesOf(rules: Rules, run: Run): Foe[] {
  const { formations } = rules.foes;
  if (todayOf(rules, run).guardian) {
    const element = run.guardians[guardianDays(rules).indexOf(run.day)];
    return [
      muster(
        rules,
        run,
        formations.find(({ court }) => court === element)!,
        'guardian',
      ),
    ];
  }
  const [easier, harder] = formationsOn(rules, run);
  return [muster(rules, run, easier, 'easier'), muster(rules, run, harder, 'harder')];
}

/** They are dealt from one shuffled pack, so that none comes back until the others that may be met have been. */
function formationsOn(rules: Rules, { seed, day: today }: Run): Formation[] {
  let pack = chanceFor(seed, 'formations').shuffled(rules.foes.formations.filter(({ court }) => !court));
  let dealt: Formation[] = [];
  for (let day = 1; day <= today; day++) {
    if (rules.days[day - 1].guardian) continue;
    dealt = pack.filter(({ from }) => from <= day).slice(0, 2);
    pack = [...pack.filter((formation) => !dealt.includes(formation)), ...dealt];
  }
  return dealt;
}

function muster(rules: Rules, run: Run, formation: Formation, kind: Foe['kind']): Foe {
  const [today, trial] = [todayOf(rules, run), trialOf(rules, run)];
  const chance = chanceFor(run.seed, 'foe', run.day, kind);
  const { columns, size, columnOf } = gridOf(rules);
  const isFlipped = chance.below(2) === 1;
  const cellOf = (cell: number): number => (isFlipped ? cell + columns - 1 - 2 * columnOf(cell) : cell);

  const budget = today.worth * formation.share * trial.foeWorth * (kind === 'harder' ? rules.foes.harder : 1);
  const { ranks, spent } = promote(rules, formation, budget - (today.guardian ?? 0));
  const camp = new Array<Unit | null>(size).fill(null);
  let leader: Foe['leader'];
  formation.posts.forEach(({ cell, element, weight }, post) => {
    if (weight === 0) leader = { cell: cellOf(cell), element, might: today.guardian! * trial.guardianMight };
    const rank = weight === 0 ? RANKS.length : ranks[post];
    if (rank > 0) camp[cellOf(cell)] = unitOf(element, RANKS[rank - 1]);
  });
  const count = today.charms > 0 ? today.charms + trial.foeCharms : 0;
  return {
    formation: formation.id,
    kind,
    camp,
    ...(leader && { leader }),
    charms: Array.from({ length: count }, () => randomCharm(chance)),
    worth: Math.round((spent + (leader?.might ?? 0)) / formation.share),
    pay: rules.pay[kind],
  };
}

/** Spends a worth on the posts, a rank at a time and in step with their weights. Only a leader has the top rank. */
function promote(rules: Rules, { posts }: Formation, budget: number): { ranks: number[]; spent: number } {
  const mights = [0, ...rules.ranks.slice(0, -1).map(({ might }) => might)];
  const ranks = posts.map(() => 0);
  for (let spent = 0; ;) {
    let [next, least] = [-1, Infinity];
    posts.forEach(({ weight }, post) => {
      const now = mights[ranks[post]];
      const then = mights.at(ranks[post] + 1) ?? Infinity;
      if (spent + then - now <= budget && then / weight < least) [next, least] = [post, then / weight];
    });
    if (next < 0) return { ranks, spent };
    spent += mights[ranks[next] + 1] - mights[ranks[next]++];
  }
}

/** After the fight that is `notice` days before a guardian's, it is named: the one that overcomes the camp. */
export function nameGuardian({ rules, run, events }: Turn): void {
  const day = run.day + rules.foes.notice;
  if (!rules.days[day - 1]?.guardian) return;
  const element = counterOf(strongestOf(rules, run.camp));
  run.guardians = [...run.guardians, element];
  events.push({ type: 'guardianNamed', element, day });
}

export interface RoadDay {
  day: number;
  /** The campaign's arena of that element, or without one the stone stage. */
  place?: Element;
  /** Null on a plain day. */
  guardian: Element | 'unnamed' | null;
  /** Those that are settled. Only the last day can have more than one. */
  fights: FightRecord[];
}

export function roadOf(rules: Rules, run: Run): RoadDay[] {
  const settled = run.phase === 'fight' ? run.fights.slice(0, -1) : run.fights;
  return rules.days.map(({ place, guardian }, i) => ({
    day: i + 1,
    place,
    guardian: guardian ? (run.guardians[guardianDays(rules).indexOf(i + 1)] ?? 'unnamed') : null,
    fights: settled.filter(({ day }) => day === i + 1),
  }));
}
