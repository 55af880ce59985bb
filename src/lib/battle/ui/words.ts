/** Kinds of unit and their abilities, in the player's language. */
import { elementsText } from '$lib/i18n/elements';
import { kindOf, TICKS_PER_SECOND } from '../rules/engine';
import type { Ability, Action, Element, Placement, Ruleset, UnitKind } from '../rules/engine';

export const elementName = (element: Element): string => elementsText().names[element];

export function kindName({ id, element, drawnAs = id }: UnitKind): string {
  const names: Record<string, string> = elementsText().kinds;
  return drawnAs === element ? elementName(element) : names[drawnAs];
}

/** Only a specialist has one. */
export const roleOf = ({ id }: UnitKind): string | undefined =>
  (elementsText().roles as Record<string, string>)[id];

type Features = ReturnType<typeof elementsText>['features'];

/** A feature of terrain: its name, a line without figures, and the figures. */
export function featureWords(ruleset: Ruleset, id: string): Record<'name' | 'line' | 'figures', string> {
  const { spares, speed = 1, hit = 1, taken = 1, range = 0, burn = 0 } = ruleset.features![id];
  const { name, line, describes } = elementsText().features[id as keyof Features];
  const facts = {
    spares: spares ? elementName(spares) : '',
    speed: Math.round(100 * speed),
    hit: Math.round(100 * hit),
    taken: Math.round(100 * taken),
    range,
    burn,
  };
  return { name, line: line(facts), figures: describes(facts) };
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
