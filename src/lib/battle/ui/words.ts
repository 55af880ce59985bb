/** Kinds of unit and their abilities, in the player's language. */
import { elementsText } from '$lib/i18n/elements';
import { kindOf, TICKS_PER_SECOND } from '../rules/engine';
import type { Ability, Action, Element, Placement, Ruleset, UnitKind } from '../rules/engine';

export const elementName = (element: Element): string => elementsText().names[element];

export function kindName({ id, element }: UnitKind): string {
  const names: Record<string, string> = elementsText().kinds;
  return id === element ? elementName(element) : names[id];
}

type Abilities = ReturnType<typeof elementsText>['abilities'];
const entryOf = ({ id }: Ability): Abilities[keyof Abilities] =>
  elementsText().abilities[id as keyof Abilities];

export const abilityName = (ability: Ability): string => entryOf(ability).name;

/** None for an action that has no size, such as a leap. */
function amountOf(action: Action): number[] {
  if ('ticks' in action) return [action.ticks / TICKS_PER_SECOND];
  if ('distance' in action) return [action.distance];
  return 'amount' in action ? [action.amount] : [];
}

/** Its numbers come from the ruleset, so the words stay true when it is retuned. */
export function abilityWords(ability: Ability): string {
  const { when, then } = ability;
  return entryOf(ability).describes({
    every: when.on === 'tick' || when.on === 'fedTick' ? when.every / TICKS_PER_SECOND : when.every,
    amount: then.does.flatMap(amountOf)[0],
    only: then.only?.map(elementName) ?? [],
  });
}

/** How many an army has of each kind in it, in the ruleset's order. */
export const countByKind = (ruleset: Ruleset, army: readonly Placement[]): [UnitKind, number][] =>
  ruleset.kinds
    .map((kind): [UnitKind, number] => [kind, army.filter((unit) => kindOf(ruleset, unit) === kind).length])
    .filter(([, count]) => count > 0);
