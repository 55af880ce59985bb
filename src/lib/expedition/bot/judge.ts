// What a camp is worth, by rules of thumb that a player could use.
import { ELEMENT_ORDER, counterOf, overcomeBy, type Element } from '../../battle/rules/engine';
import { gridOf, mightOf, worthOf } from '../rules/camp';
import type { Foe } from '../rules/foes';
import { elementOf, rankOf, RANKS, UNITS } from '../rules/piece';
import type { Rules } from '../rules/ruleset';
import type { Camp } from '../rules/run';

export const WEIGHTS = {
  /** What being fed adds to a unit, and what facing only what it overcomes does. */
  fed: 0.14,
  matchup: 0.3,
  /** For each row back: what a ranged unit gains, and what one that must walk up loses. */
  behind: 0.03,
  late: 0.03,
  /** For each column out from the middle. */
  wide: 0.01,
  /** The price of a cell, in spirits. */
  rent: 0.5,
  /** Shares of a unit's might: for a twin beside it while a third can still join, and for the rank above it. */
  pair: 0.25,
  kin: 0.12,
};

const ELEMENTS = ELEMENT_ORDER.length;
const CODES = new Map(UNITS.map((unit, code) => [unit, code]));
const EMPTY = -1;

/** By element: how it fares against a foe's mix, around 1. */
export function matchupsOf(rules: Rules, { camp }: Foe): number[] {
  const share = (element: Element): number => worthOf(rules, camp, element) / worthOf(rules, camp);
  return ELEMENT_ORDER.map(
    (element) => 1 + WEIGHTS.matchup * (share(overcomeBy(element)) - share(counterOf(element))),
  );
}

/**
 * Rates camps, in spirits. `prospects` is how much merges yet to come count, from 0 to 1.
 * A step rates a hundred camps or so, so all that can be is worked out first.
 */
export function judgeFor(
  rules: Rules,
  matchups: readonly number[],
  prospects: number,
): (camp: Camp) => number {
  const { around, neighbours, size, columns, rowOf, columnOf } = gridOf(rules);
  const mights = UNITS.map((unit) => mightOf(rules, unit));
  const elements = UNITS.map((unit) => ELEMENT_ORDER.indexOf(elementOf(unit)));
  const ranks = UNITS.map(rankOf);
  const byRow = UNITS.map((unit) =>
    rules.roles[elementOf(unit)][rankOf(unit) - 1].keepsAway ? WEIGHTS.behind : -WEIGHTS.late,
  );
  const depth = neighbours.map((_, cell) => rowOf(cell) - 1);
  const width = neighbours.map((_, cell) => WEIGHTS.wide * Math.abs(columnOf(cell) - (columns - 1) / 2));
  const codes = new Int8Array(size);
  const lit = new Uint8Array(ELEMENTS);
  const isOpen = (cell: number): boolean => neighbours[cell].some((other) => codes[other] === EMPTY);

  return (camp) => {
    for (let cell = 0; cell < size; cell++) codes[cell] = camp[cell] ? CODES.get(camp[cell]!)! : EMPTY;
    let strength = 0;
    let promise = 0;
    lit.fill(0);
    for (let cell = 0; cell < size; cell++) {
      const code = codes[cell];
      if (code === EMPTY) continue;
      const feeder = (elements[code] + ELEMENTS - 1) % ELEMENTS;
      let isFed = false;
      for (const other of around[cell]) isFed ||= codes[other] !== EMPTY && elements[codes[other]] === feeder;
      if (isFed) lit[feeder] = 1;
      const standing = 1 + (isFed ? WEIGHTS.fed : 0) + byRow[code] * depth[cell] - width[cell];
      strength += mights[code] * matchups[elements[code]] * standing;

      promise -= WEIGHTS.rent;
      if (ranks[code] === RANKS.length) continue;
      let hasTwin = false;
      let hasElder = false;
      for (const other of neighbours[cell]) {
        hasTwin ||= codes[other] === code && (isOpen(cell) || isOpen(other));
        hasElder ||= codes[other] === code + 1;
      }
      promise += mights[code] * ((hasTwin ? WEIGHTS.pair : 0) + (hasElder ? WEIGHTS.kin : 0));
    }
    const arcs = lit.reduce((sum, arc) => sum + arc, 0);
    return strength * Math.sqrt(1 + arcs * rules.arcHealth) + prospects * promise;
  };
}
