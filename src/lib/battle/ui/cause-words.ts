import { causesText } from '$lib/i18n/causes';
import { elementsText } from '$lib/i18n/elements';
import type { Cause } from '../bot';
import { counterOf, feederOf, overcomeBy } from '../rules/engine';

const PARTS = [
  [0.62, 'most'],
  [0.42, 'half'],
  [0.29, 'third'],
  [0.225, 'quarter'],
  [0.16, 'fifth'],
] as const;

/** Why a fight was lost, and what to try, in a sentence each. A kind with no name goes by its element's. */
export function causeWords({ type, share, foe, against }: Cause): { cause: string; hint: string } {
  const { their, parts, causes } = causesText();
  const names: Record<string, string> = { ...elementsText().names, ...elementsText().kinds };
  const name = foe ? (names[foe.kind] ?? names[foe.element]) : '';
  // A cause that blames no one uses none of the cycle's words.
  const element = against ?? foe?.element ?? 'wood';
  const facts = {
    who: foe?.guardian && foe.kind in names ? name : their(name),
    isBlamed: !!foe,
    isGuardian: !!foe?.guardian,
    element: names[element].toLowerCase(),
    prey: names[overcomeBy(element)].toLowerCase(),
    counter: names[counterOf(element)].toLowerCase(),
    feeder: names[feederOf(counterOf(element))].toLowerCase(),
    part: parts[PARTS.find(([least]) => share >= least)?.[1] ?? 'little'],
  };
  return { cause: causes[type].cause(facts), hint: causes[type].hint(facts) };
}
