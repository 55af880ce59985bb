import { playText } from '$lib/i18n/battle-play';
import { playSound } from '$lib/platform/sound.svelte';
import { vibrate } from '$lib/platform/vibration';
import { announce } from '$lib/ui/announcer.svelte';
import type { DeployEvent } from '../../controller/deployer.svelte';
import type { Arena } from '../../rules';
import { NOTES } from '../fight/sounds';
import { unitWords } from './words';

/** What the player hears and feels of a step of deploying. `bagua` is what is left after it. */
export function giveFeedback(event: DeployEvent, arena: Arena, bagua: number): void {
  if (event.kind === 'chosen') return playSound((band) => band.block(NOTES[event.element], { volume: 0.5 }));
  if (event.kind === 'refused') {
    vibrate([15, 40, 15]);
    return playSound((band) => band.block(-6));
  }
  const { spoken } = playText();
  const note = NOTES[event.unit.element];
  vibrate(8);
  playSound((band) => band.pluck(event.kind === 'removed' ? note - 5 : note));
  announce(
    `${spoken[event.kind](unitWords(event.unit, arena))} ${bagua < Infinity ? spoken.left(bagua) : ''}`,
  );
}
