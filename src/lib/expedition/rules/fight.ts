// A day's fight: two camps as a setup for the battle's engine, and what comes of it.
import { EVENT, EVENT_SIZE, startFight, stepFight } from '../../battle/rules/engine';
import type { FightSetup, Placement, Side, UnitKind } from '../../battle/rules/engine';
import { arcsOf, mightOf, pointOf } from './camp';
import { abilityOf, charmsOf } from './charms';
import { foesOf, nameGuardian, type Foe } from './foes';
import { elementOf, rankOf, type Unit } from './piece';
import type { Rules } from './ruleset';
import { schoolOf, todayOf, type Camp, type Run, type Turn } from './run';

/** A unit's figures and abilities, with so many arcs lit. A leader has a `might` of its own. */
export function kindFor(rules: Rules, unit: Unit, arcs = 0, might = mightOf(rules, unit)): UnitKind {
  const [element, rank] = [elementOf(unit), rankOf(unit)];
  const { figures, ...role } = rules.roles[element][rank - 1];
  const health = Math.round(figures.health * might * (1 + arcs * rules.arcHealth));
  return {
    ...role,
    id: unit,
    element,
    rank,
    cost: 0,
    radius: rules.ranks[rank - 1].radius,
    figures: { ...figures, health, hit: Math.round(figures.hit * might) },
  };
}

const FOE = 'foe-';

/** The unit that a kind of `setupOf` stands for, on either side. */
export const unitOfKind = (id: string): Unit => id.replace(FOE, '') as Unit;

/** The player's units come first, in the order of their cells. A side's charms are the first of its abilities. */
export function setupOf(rules: Rules, run: Run, foe: Foe = foesOf(rules, run)[run.foe]): FightSetup {
  const kinds = new Map<string, UnitKind>();
  const deploy = (camp: Camp, side: Side, kindOf: (unit: Unit, cell: number) => UnitKind): Placement[] =>
    camp.flatMap((unit, cell) => {
      if (!unit) return [];
      const kind = kindOf(unit, cell);
      const { id, element, guardian } = kind;
      kinds.set(id, kind);
      return { element, kind: id, side, ...pointOf(rules, cell, side), ...(guardian && { guardian }) };
    });
  const arcs = arcsOf(rules, run.camp).length;
  const placements = [
    ...deploy(run.camp, 0, (unit) => kindFor(rules, unit, arcs)),
    ...deploy(foe.camp, 1, (unit, cell) =>
      cell === foe.leader?.cell
        ? { ...kindFor(rules, unit, 0, foe.leader.might), id: FOE + unit, guardian: true }
        : { ...kindFor(rules, unit), id: FOE + unit },
    ),
  ];
  const { id, numbers, floor } = rules;
  const { ability } = schoolOf(rules, run);
  const [own, theirs] = [charmsOf(rules, run), foe.charms].map((charms) =>
    charms.map((charm) => abilityOf(rules, charm)),
  );
  return {
    ruleset: { id, numbers, kinds: [...kinds.values()], floors: { standard: floor, sandbox: floor } },
    placements,
    arena: { ...floor, place: todayOf(rules, run).place },
    sides: [{ abilities: ability ? [...own, ability] : own }, { abilities: theirs }],
  };
}

/** The result is fixed here, so that no way of leaving the fight can change it. */
export function beginFight({ rules, run, events }: Turn): void {
  const foe = foesOf(rules, run)[run.foe];
  const charms = charmsOf(rules, run).map((charm) => ({ ...charm, firings: 0 }));
  const fight = startFight(setupOf(rules, run, foe));
  while (!fight.outcome) {
    stepFight(fight);
    for (let at = 0; at < fight.eventCount * EVENT_SIZE; at += EVENT_SIZE) {
      const unit = fight.events[at + 1];
      if (fight.events[at] !== EVENT.ability || fight.side[unit] !== 0) continue;
      const charm = charms[fight.events[at + 3] - fight.kinds[unit].abilities.length];
      if (charm) charm.firings++;
    }
  }
  const { winner, ticks, health } = fight.outcome;
  const won = winner === 0;
  const kept = (side: Side): number => Math.ceil((100 * health[side]) / fight.sideMaxHealth[side]);
  const pay = won ? foe.pay : rules.pay.loss;
  run.fights = [
    ...run.fights,
    { day: run.day, formation: foe.formation, won, ticks, kept: [kept(0), kept(1)], pay, charms },
  ];
  run.phase = 'fight';
  run.undo = null;
  events.push({ type: 'fightBegun' });
}

export function settleFight(turn: Turn): void {
  const { rules, run, events } = turn;
  const { won, pay } = run.fights[run.fights.length - 1];
  run.bagua += pay;
  events.push({ type: 'settled', won, bagua: pay });
  if (!won) events.push({ type: 'lanternOut', left: --run.lanterns });
  if (run.lanterns === 0 || (won && run.day === rules.days.length)) {
    run.phase = 'end';
    run.over = won ? 'won' : 'lost';
    events.push({ type: 'over', result: run.over, coins: coinsOf(rules, run) });
    return;
  }
  run.phase = 'market';
  nameGuardian(turn);
}

/** What the run pays if it ends where it stands. */
export const coinsOf = (rules: Rules, run: Run): number =>
  run.over === 'won' ? rules.coinsForWin : todayOf(rules, run).coins;
