import { distance, type Placement } from './arena';
import { ELEMENTS } from './elements';
import { RULES } from './numbers';

/** What a unit would have going for it at a spot. The numbers are indices into the units that were given. */
interface Prospects {
  /** The foes that it overcomes: 克. */
  overcomes: number[];
  /** The nearest ally that would feed it, or −1: 生. */
  feeder: number;
  /** The allies that it would feed. */
  feeds: number[];
}

/** `units` are those of both sides that are in view. */
export function prospectsOf(unit: Placement, units: readonly Placement[]): Prospects {
  const { overcomes, feeds } = ELEMENTS[unit.element];
  const where = (test: (other: Placement) => boolean): number[] =>
    units.flatMap((other, i) => (test(other) ? [i] : []));
  const isNearAlly = (other: Placement): boolean =>
    other.side === unit.side && distance(unit, other) <= RULES.allyReach;
  const feeders = where((other) => isNearAlly(other) && ELEMENTS[other.element].feeds === unit.element);
  return {
    overcomes: where((other) => other.side !== unit.side && other.element === overcomes),
    feeder: feeders.sort((a, b) => distance(unit, units[a]) - distance(unit, units[b]))[0] ?? -1,
    feeds: where((other) => isNearAlly(other) && other.element === feeds),
  };
}
