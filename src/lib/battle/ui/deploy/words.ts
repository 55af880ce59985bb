/** Units and changes, in the player's language. */
import { playText } from '$lib/i18n/battle-play';
import { elementsText } from '$lib/i18n/elements';
import { menuText } from '$lib/i18n/menu';
import type { Change } from '../../bot';
import { zoneOf, type Sight } from '../../controller/deploying';
import type { Army } from '../../controller/schemas';
import { counterOf, kindOf, LIMITS, powerOf } from '../../rules/engine';
import type { Arena, Element, Ground, Patch, Placement, Point, Ruleset } from '../../rules/engine';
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

export const groundWords = (element: Element): string => playText().ground(elementName(element));

export function featureWords(ruleset: Ruleset, id: string): string {
  const { spares } = ruleset.features![id];
  return playText().features[id](spares ? elementName(spares) : '');
}

/** Whom a unit will go for first, if that is known. */
export function targetWords(ruleset: Ruleset, { unit, target }: Sight): string[] {
  return target ? [playText().goesFor(kindName(kindOf(ruleset, target)), unit.side === 0)] : [];
}

export function inspectedWords(ruleset: Ruleset, thing: Placement | Ground | Patch, sight?: Sight): string {
  if ('radius' in thing) return groundWords(thing.element);
  if ('feature' in thing) return featureWords(ruleset, thing.feature);
  const text = playText();
  const kind = kindOf(ruleset, thing);
  const power = powerOf(kind);
  const role = (elementsText().roles as Record<string, string | undefined>)[kind.id];
  if (power) return (kind.guardian ? '' : text.label(kindName(kind))) + (role ?? abilityWords(power));
  const plan = thing.holds ? [text.holds] : sight?.unit === thing ? targetWords(ruleset, sight) : [];
  return text.sentences([text.foe(kindName(kind), elementName(counterOf(kind.element))), ...plan]);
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

/** Each key for deploying, and what it does. `action` is what the main button says. */
export function keyList(kinds: number, action = playText().fight): string[][] {
  const { keys, takeBack } = playText();
  return [
    [kinds > 9 ? '1–9, 0' : `1–${kinds}`, keys.choose],
    ['← ↑ ↓ →', menuText().move],
    ['Shift', keys.fine],
    ['Enter', keys.place],
    ['Delete', takeBack],
    ['F', action],
    ['M', menuText().title],
  ];
}
