// What the player hears, feels and is told of a move at the market or the charm board.
import { marketText } from '$lib/i18n/expedition-market';
import { playSound, vibrate } from '$lib/platform/sound.svelte';
import { announce } from '$lib/ui/announcer.svelte';
import { untrack } from 'svelte';
import type { RunStore, RunUpdate } from '../../controller/run-store.svelte';
import { stallsOf, TRIGRAM_SIGNS, type Refusal, type Run } from '../../rules';
import { charmName, charmSentence } from '../names';
import { wareName } from './wares';

export const refusalWords = (reason: Refusal): string | undefined =>
  (marketText().refusals as Partial<Record<Refusal, string>>)[reason];

export const refusalLine = ({ latest }: RunStore): string | undefined =>
  latest?.kind === 'refused' ? refusalWords(latest.reason) : undefined;

/** Follows the store's moves, for as long as the calling component lives. */
export function useFeedback(store: () => RunStore): void {
  let heard = store().latest;
  $effect(() => {
    const { latest, run } = store();
    if (latest && latest !== heard) untrack(() => respond(latest, run!));
    heard = latest;
  });
}

function respond(update: RunUpdate, run: Run): void {
  if (update.kind === 'refused') {
    vibrate([15, 40, 15]);
    playSound((instruments) => instruments.block(-6));
  }
  if (update.kind !== 'moved') return;
  vibrate(8);
  const { spoken } = marketText();
  for (const event of update.events) {
    if (event.type === 'bought') {
      playSound(({ pluck }) => [7, 10].forEach((note, nth) => pluck(note, { delay: nth * 0.07 })));
      announce(spoken.bought(wareName(run, stallsOf(run)[event.stall].ware), run.bagua));
    } else if (event.type === 'restocked') {
      playSound(({ block }) => [0, 1, 2, 3].forEach((note) => block(note, { delay: note * 0.06 })));
      announce(spoken.restocked(stallsOf(run).map(({ ware }) => wareName(run, ware))));
    } else if (event.type === 'charmMade') {
      // Each hexagram has its own tune: its six lines, from the lowest, with the unbroken ones higher.
      const lines = [event.charm.below, event.charm.above].flatMap((half) => TRIGRAM_SIGNS[half].lines);
      playSound(({ pluck }) =>
        lines.forEach((whole, nth) => pluck(nth + 3 * whole, { delay: 0.2 + nth * 0.08 })),
      );
      announce(`${charmName(event.charm)}. ${charmSentence(run, event.charm)}`);
    }
  }
}
