import { EVENT, EVENT_SIZE, NOBODY, startFight, stepFight } from '../rules/engine';
import type { Fight, FightSetup, Side, UnitKind } from '../rules/engine';

/** One event, with how its units stood at the time. */
export interface Moment {
  tick: number;
  type: number;
  unit: number;
  other: number;
  amount: number;
  /** Where `unit` stood. */
  x: number;
  y: number;
  isFed: boolean;
  isParted: boolean;
  isOtherFed: boolean;
}

/** A lost fight, as the loser would tell it. */
export interface Chronicle {
  kinds: readonly UnitKind[];
  /** The loser's units, their health at the start, the damage that they dealt, and their ticks alive. */
  units: number[];
  health: number;
  dealt: number;
  lifetimes: number;
  /** The events of one type whose `unit` is the loser's; is the winner's; is the winner's and whose `other` is not. */
  own: (type: number) => Moment[];
  theirs: (type: number) => Moment[];
  suffered: (type: number) => Moment[];
  ownHits: Moment[];
  theirHits: Moment[];
  /** The winner's strength at the start, in multiples of the loser's. */
  odds: number;
  /** The share of its health that the winner has left. */
  winnerKeeps: number;
}

/** Plays the fight. Null unless `loser` lost it. */
export function chronicleOf(setup: FightSetup, loser: Side): Chronicle | null {
  const fight = startFight(setup);
  const moments: Moment[] = [];
  while (!fight.outcome) {
    stepFight(fight);
    for (let event = 0; event < fight.eventCount; event++) moments.push(momentOf(fight, event));
  }
  const winner = 1 - loser;
  if (fight.outcome.winner !== winner) return null;

  const { kinds, side, sideHealth, sideMaxHealth } = fight;
  const of = (wanted: number, ...types: number[]): Moment[] =>
    moments.filter(({ type, unit }) => types.includes(type) && side[unit] === wanted);
  const total = (wanted: number, value: (unit: number) => number): number =>
    kinds.reduce((sum, _, unit) => (side[unit] === wanted ? sum + value(unit) : sum), 0);
  const strength = (wanted: number): number =>
    Math.sqrt(sideMaxHealth[wanted] * total(wanted, (unit) => kinds[unit].figures.hit));
  const falls = new Map(of(loser, EVENT.death).map(({ unit, tick }) => [unit, tick]));
  return {
    kinds,
    units: [...kinds.keys()].filter((unit) => side[unit] === loser),
    health: sideMaxHealth[loser],
    dealt: total(loser, (unit) => fight.dealt[unit]),
    lifetimes: total(loser, (unit) => falls.get(unit) ?? fight.tick),
    own: (type) => of(loser, type),
    theirs: (type) => of(winner, type),
    suffered: (type) => of(winner, type).filter(({ other }) => side[other] === loser),
    ownHits: of(loser, EVENT.hit, EVENT.overcome),
    theirHits: of(winner, EVENT.hit, EVENT.overcome),
    odds: strength(winner) / (strength(loser) || 1),
    winnerKeeps: sideHealth[winner] / sideMaxHealth[winner],
  };
}

function momentOf({ events, tick, feeder, parted, x, y }: Fight, event: number): Moment {
  const [type, unit, other, amount] = events.subarray(event * EVENT_SIZE, (event + 1) * EVENT_SIZE);
  return {
    tick,
    type,
    unit,
    other,
    amount,
    x: x[unit],
    y: y[unit],
    isFed: feeder[unit] > NOBODY,
    isParted: parted[unit] > 0,
    isOtherFed: feeder[other] > NOBODY,
  };
}
