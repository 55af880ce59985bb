import { dictionary } from './dictionary.svelte';
import { elementsText } from './elements';
import type en from './en/causes';

const causesText = dictionary<typeof en>('causes');

/** As much of a fight's `Cause` as its words need. */
interface Cause {
  type: keyof typeof en.causes;
  share: number;
  foe?: { kind: string; element: string; guardian: boolean };
  fallen?: { kind: string; element: string };
}

const PARTS = [
  [0.62, 'most'],
  [0.42, 'half'],
  [0.29, 'third'],
  [0.225, 'quarter'],
  [0.16, 'fifth'],
] as const;

/** Why a fight was lost, and what to try, in a sentence each. A kind with no name goes by its element's. */
export function causeWords({ type, share, foe, fallen }: Cause): { cause: string; hint: string } {
  const { their, parts, causes } = causesText();
  const names: Record<string, string> = { ...elementsText().names, ...elementsText().kinds };
  const element = foe ? names[foe.element] : '';
  const name = (foe && names[foe.kind]) ?? element;
  const facts = {
    who: foe?.guardian && foe.kind in names ? name : their(name),
    element,
    victim: foe && fallen && (names[fallen.kind] ?? names[fallen.element]),
    part: parts[PARTS.find(([least]) => share >= least)?.[1] ?? 'little'],
  };
  return { cause: causes[type].cause(facts), hint: causes[type].hint(facts) };
}
