import { fightText } from '$lib/i18n/battle-fight';
import { elementsText } from '$lib/i18n/elements';
import {
  fedBy,
  overcomeBy,
  powerOf,
  TICKS_PER_SECOND,
  type Ruleset,
  type UnitKind,
} from '../../rules/engine';
import type { Remark, Standing, Summary } from '../../stage';
import { abilityName, kindName } from '../words';

/** The share of its health with which a winner has won with ease, and by a whisker. */
const MARGIN = { easy: 0.6, narrow: 0.15 };

export const secondsOf = (ticks: number): string =>
  fightText().seconds((ticks / TICKS_PER_SECOND).toFixed(1));

export function namesOf(kind: UnitKind): { name: string; power?: string } {
  const power = powerOf(kind);
  return { name: kindName(kind), power: power && abilityName(power) };
}

/** As a tip, a line also says what to look for. */
export function remarkLine(ruleset: Ruleset, remark: Remark, asTip: boolean): string {
  const text = fightText();
  if (remark.kind === 'rage') return text.rage;
  if (remark.kind === 'power') {
    const { name, power } = namesOf(ruleset.kinds.find(({ id }) => id === remark.unitKind)!);
    return text.power(name, power!);
  }
  const { kind, element } = remark;
  const { names } = elementsText();
  if (!asTip) return text.remarks[kind][element];
  return text.tips[kind](names[element], names[(kind === 'feed' ? fedBy : overcomeBy)(element)]);
}

export function endingLine({ outcome: { winner, health: left }, health }: Summary): string {
  const { endings } = fightText();
  if (winner === null) return endings.draw;
  if (left[1 - winner] > 0) return endings.time;
  const share = left[winner] / health[winner][0];
  return share > MARGIN.easy ? endings.easy : share < MARGIN.narrow ? endings.narrow : endings.hard;
}

export const standingsLine = (standings: Standing[], names: readonly string[]): string =>
  standings.map(({ percent, alive }, side) => fightText().standing(names[side], alive, percent)).join(' ');
