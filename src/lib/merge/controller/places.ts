// Which land or look a game is drawn in. Reactive, like `save.read`.
import { save } from '$lib/save/save.svelte';
import { FIRST_RULESET } from '../content';
import { LOOKS } from '../content/lands';
import { rulesetOf, type Game } from '../rules';
import { LOOK } from './parts';

/** A later version's look is worn as none. */
export const chosenLook = (): string | undefined =>
  Object.keys(LOOKS).find((look) => look === save.read(LOOK));

export const chooseLook = (look: string | null): void => save.update(LOOK, () => look);

/** A land's mode names its place. A look fits only the meadow's own board. */
export function placeOf(game: Game): string | undefined {
  const rules = rulesetOf(game);
  if (rules.land) return Object.keys(rules.modes)[0];
  return rules === FIRST_RULESET ? chosenLook() : undefined;
}
