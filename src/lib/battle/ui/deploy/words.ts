/** Units and changes, in the player's language. */
import { playText } from '$lib/i18n/battle-play';
import { elementsText } from '$lib/i18n/elements';
import { levelsText } from '$lib/i18n/levels';
import type { Change } from '../../bot';
import { zoneOf } from '../../controller/deploying';
import type { Army } from '../../controller/schemas';
import { counterOf, ELEMENT_ORDER, GUARDIANS, LIMITS, RULES } from '../../rules';
import type { Arena, Element, Ground, Placement, Point } from '../../rules';

/** More changes than this do not fit the status line. */
const CHANGES_LISTED = 3;

export const nameOf = ({ element, guardian }: Pick<Placement, 'element' | 'guardian'>): string =>
  guardian ? levelsText().guardians[GUARDIANS[element].kind].name : elementsText().names[element];

export const zoneWords = (point: Point, arena: Arena): string =>
  playText().spoken.zone(...zoneOf(point, arena));

export const unitWords = (unit: Placement, arena: Arena): string =>
  `${nameOf(unit)}, ${zoneWords(unit, arena)}`;

/** A sandbox's army is too long to hear unit by unit, so it is counted. */
export function lineUpWords(name: string, army: Army, arena: Arena): string {
  const count = (element: Element): string =>
    `${nameOf({ element })} ${army.filter((unit) => unit.element === element).length}`;
  const units =
    army.length > LIMITS.units ? ELEMENT_ORDER.map(count) : army.map((unit) => unitWords(unit, arena));
  return playText().spoken.lineUp(name, units);
}

export const groundWords = (element: Element): string =>
  playText().ground(nameOf({ element }), RULES.favouredHit);

export const powerWords = (element: Element): string =>
  levelsText().guardians[GUARDIANS[element].kind].describes(GUARDIANS[element].power);

export function inspectedWords(thing: Placement | Ground): string {
  if ('radius' in thing) return groundWords(thing.element);
  if (thing.guardian) return powerWords(thing.element);
  return playText().foe(nameOf(thing), nameOf({ element: counterOf(thing.element) }));
}

export function adviceWords(changes: readonly Change[]): string {
  const { coach } = playText();
  const words = (change: Change): string =>
    change.kind === 'added'
      ? coach.added(nameOf(change.to))
      : change.kind === 'swapped'
        ? coach.swapped(nameOf(change.from), nameOf(change.to))
        : coach[change.kind](nameOf(change.from));
  return coach.advice(changes.length > CHANGES_LISTED ? [coach.many(changes.length)] : changes.map(words));
}
