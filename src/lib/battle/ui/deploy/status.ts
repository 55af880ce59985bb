/** What the status line says while the player deploys. */
import { playText } from '$lib/i18n/battle-play';
import type { Change } from '../../bot';
import type { Deployer } from '../../controller/deployer.svelte';
import type { DeployContext } from '../../controller/deploying';
import { lessons } from '../../controller/parts';
import { counterOf, ELEMENTS, feederOf, type Element } from '../../rules';
import { adviceWords, inspectedWords, nameOf } from './words';

type Lesson = keyof ReturnType<typeof playText>['lessons'] | undefined;

export function lessonFor({ element, army }: Deployer, { foes }: DeployContext): Lesson {
  if (!element) return lessons.due('card');
  const { overcomes, feeds } = ELEMENTS[element];
  return lessons.due(
    'place',
    foes.some((foe) => foe.element === overcomes) && 'overcome',
    army.some((ally) => ally.element === feeds || ally.element === feederOf(element)) && 'feed',
    army.length > 0 && 'move',
  );
}

/** The element that the first lesson points at: one that overcomes a foe in view, and is within `bagua`. */
export const suggestionFor = ({ foes }: DeployContext, bagua: number): Element | undefined =>
  foes.map(({ element }) => counterOf(element)).find((element) => ELEMENTS[element].cost <= bagua);

function lessonWords(lesson: NonNullable<Lesson>, suggested?: Element): string {
  const text = playText();
  return suggested
    ? text.suggest(nameOf({ element: suggested }), nameOf({ element: ELEMENTS[suggested].overcomes }))
    : text.lessons[lesson];
}

/** The most pressing first. `bagua` is what is left to spend. */
export function statusFor(
  { refusal, picked, inspected }: Deployer,
  bagua: number,
  changes: readonly Change[],
  lesson: Lesson,
  note: string,
  suggested?: Element,
): { text: string; kind: 'note' | 'lesson' | 'refusal' } {
  const text = playText();
  if (refusal && refusal !== 'overBudget') return { text: text.refusal[refusal], kind: 'refusal' };
  if (bagua < 0) return { text: text.overBudget(-bagua), kind: 'refusal' };
  const pressing =
    picked >= 0 ? text.picked : inspected ? inspectedWords(inspected) : changes[0] && adviceWords(changes);
  if (lesson && !pressing) return { text: lessonWords(lesson, suggested), kind: 'lesson' };
  return { text: pressing ?? note, kind: 'note' };
}
