import { playText } from '$lib/i18n/battle-play';
import { playSound, vibrate } from '$lib/platform/sound.svelte';
import { announce } from '$lib/ui/announcer.svelte';
import type { DeployEvent } from '../../controller/deployer.svelte';
import type { DeployContext } from '../../controller/deploying';
import { NOTES } from '../fight/sounds';
import { unitWords } from './words';

/** What the player hears and feels of a step of deploying. `bagua` is what is left after it. */
export function giveFeedback(event: DeployEvent, context: DeployContext, bagua: number): void {
  if (event.kind === 'chosen')
    return playSound((instruments) => instruments.block(NOTES[event.chosen.element], { volume: 0.5 }));
  if (event.kind === 'refused') {
    vibrate([15, 40, 15]);
    return playSound((instruments) => instruments.block(-6));
  }
  const { spoken } = playText();
  const note = NOTES[event.unit.element];
  vibrate(8);
  playSound((instruments) => instruments.pluck(event.kind === 'removed' ? note - 5 : note));
  announce(
    `${spoken[event.kind](unitWords(event.unit, context))} ${bagua < Infinity ? spoken.left(bagua) : ''}`,
  );
}
