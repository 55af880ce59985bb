/** Units and changes, in the player's language. */
import { playText } from '$lib/i18n/battle-play';
import type { Change } from '../../bot';
import { zoneOf } from '../../controller/deploying';
import type { Army } from '../../controller/schemas';
import { counterOf, kindOf, LIMITS, powerOf } from '../../rules/engine';
import type { Arena, Element, Ground, Placement, Point, Ruleset } from '../../rules/engine';
import { abilityWords, countByKind, elementName, kindName } from '../words';

/** More changes than this do not fit the status line. */
const CHANGES_LISTED = 3;

interface Field {
  ruleset: Ruleset;
  arena: Arena;
}

export const zoneWords = (point: Point, arena: Arena): string =>
  playText().spoken.zone(...zoneOf(point, arena));

export const unitWords = (unit: Placement, { ruleset, arena }: Field): string =>
  `${kindName(kindOf(ruleset, unit))}, ${zoneWords(unit, arena)}`;

/** A sandbox's army is too long to hear unit by unit, so it is counted. */
export function lineUpWords(name: string, army: Army, field: Field): string {
  const units =
    army.length > LIMITS.units
      ? countByKind(field.ruleset, army).map(([kind, count]) => `${kindName(kind)} ${count}`)
      : army.map((unit) => unitWords(unit, field));
  return playText().spoken.lineUp(name, units);
}

export const groundWords = (ruleset: Ruleset, element: Element): string =>
  playText().ground(elementName(element), ruleset.numbers.favouredHit);

export function inspectedWords(ruleset: Ruleset, thing: Placement | Ground): string {
  if ('radius' in thing) return groundWords(ruleset, thing.element);
  const kind = kindOf(ruleset, thing);
  const power = powerOf(kind);
  if (power && kind.guardian) return abilityWords(power);
  const foe = playText().foe(kindName(kind), elementName(counterOf(kind.element)));
  return playText().sentences([foe, ...(power ? [abilityWords(power)] : [])]);
}

export function adviceWords(ruleset: Ruleset, changes: readonly Change[]): string {
  const { coach } = playText();
  const nameOf = (unit: Placement): string => kindName(kindOf(ruleset, unit));
  const words = (change: Change): string =>
    change.kind === 'added'
      ? coach.added(nameOf(change.to))
      : change.kind === 'swapped'
        ? coach.swapped(nameOf(change.from), nameOf(change.to))
        : coach[change.kind](nameOf(change.from));
  return coach.advice(changes.length > CHANGES_LISTED ? [coach.many(changes.length)] : changes.map(words));
}
