/** What the status line says while the player deploys. */
import { playText } from '$lib/i18n/battle-play';
import type { Change } from '../../bot';
import type { Deployer } from '../../controller/deployer.svelte';
import { kindsOf, type DeployContext, type Sight } from '../../controller/deploying';
import { lessons } from '../../controller/parts';
import { fedBy, feederOf, overcomeBy, type UnitKind } from '../../rules/engine';
import { elementName, kindName } from '../words';
import { adviceWords, inspectedWords, targetWords } from './words';

type Tip = keyof ReturnType<typeof playText>['tips'];

export function tipFor({ chosen, army }: Deployer, { foes }: DeployContext): Tip | undefined {
  if (!chosen) return lessons.due('card');
  const { element } = chosen;
  return lessons.due(
    'place',
    foes.some((foe) => foe.element === overcomeBy(element)) && 'overcome',
    army.some((ally) => ally.element === fedBy(element) || ally.element === feederOf(element)) && 'feed',
    army.length > 0 && 'move',
    army.length > 0 && foes.length > 0 && 'sight',
  );
}

/** The kind that the first tip points at: one that overcomes a foe in view, and is within `bagua`. */
export const suggestionFor = (context: DeployContext, bagua: number): UnitKind | undefined =>
  context.foes
    .flatMap((foe) => kindsOf(context).filter(({ element }) => overcomeBy(element) === foe.element))
    .find(({ cost }) => cost <= bagua);

/** The specialist last earned, until the player has looked at it. */
export function newcomerOf({ kinds }: DeployContext): UnitKind | undefined {
  const kind = kinds?.at(-1);
  return kind && kind.id !== kind.element && lessons.due(kind.id) ? kind : undefined;
}

interface Situation {
  /** What is left to spend. */
  bagua: number;
  changes: readonly Change[];
  /** How many units the empty floor can have back from the bin. */
  binned: number;
  tip?: Tip;
  suggested?: UnitKind;
  newcomer?: UnitKind;
  sight?: Sight;
  /** For when there is nothing else to say. */
  note: string;
}

/** The most pressing first. */
export function statusFor(
  { refusal, picked, inspected, army }: Deployer,
  { ruleset, arena }: DeployContext,
  { bagua, changes, binned, tip, suggested, newcomer, sight, note }: Situation,
): { text: string; kind: 'note' | 'lesson' | 'refusal' } {
  const text = playText();
  if (refusal === 'outside' && arena.zones) return { text: text.outsideZones, kind: 'refusal' };
  if (refusal && refusal !== 'overBudget') return { text: text.refusal[refusal], kind: 'refusal' };
  if (bagua < 0) return { text: text.overBudget(-bagua), kind: 'refusal' };
  if (picked >= 0)
    return {
      text: text.sentences([...(sight ? targetWords(ruleset, sight) : []), text.picked]),
      kind: 'note',
    };
  if (inspected) return { text: inspectedWords(ruleset, inspected, sight), kind: 'note' };
  if (changes.length > 0) return { text: adviceWords(ruleset, changes), kind: 'note' };
  if (binned > 0) return { text: text.cleared(binned), kind: 'note' };
  if (suggested)
    return {
      text: text.suggest(kindName(suggested), elementName(overcomeBy(suggested.element))),
      kind: 'lesson',
    };
  if (newcomer && !tip) return { text: text.newcomer(kindName(newcomer)), kind: 'lesson' };
  // Or a player who does just as the tips say fights the first level with one unit.
  if (tip === 'overcome' && army.length === 1) return { text: text.alone, kind: 'lesson' };
  return tip ? { text: text.tips[tip], kind: 'lesson' } : { text: note, kind: 'note' };
}
