import { on } from 'svelte/events';
import * as v from 'valibot';
import { definePart } from '../save/part';
import { PURSE } from '../save/purse';
import { save } from '../save/save.svelte';
import { installPrompt } from './install-prompt.svelte';

/** `prompt` is the browser's own dialog. iOS has none, and takes steps through its Share menu. */
type InstallWay = 'installed' | 'prompt' | 'ios' | 'menu';

const DECLINED = definePart('installDeclined', v.boolean(), false);

let installed = $state(false);
let onIos = $state(false);
let persisted = $state(false);

/** Both games pay coins within their first minutes, and the purse then stays in the record even at zero. */
const hasProgress = $derived(PURSE.key in save.parts);

export const install = {
  get way(): InstallWay {
    if (installed) return 'installed';
    return installPrompt.event ? 'prompt' : onIos ? 'ios' : 'menu';
  },
  get worthOffering(): boolean {
    return hasProgress && !save.read(DECLINED) && (this.way === 'prompt' || this.way === 'ios');
  },
  /** Whether the browser has promised not to clear the storage by itself. */
  get persisted(): boolean {
    return persisted;
  },
  ask(): void {
    void installPrompt.event?.prompt();
    installPrompt.event = undefined;
  },
  decline: (): void => save.update(DECLINED, () => true),
};

/** Finds out how to install here, and asks to keep the storage. Call it once. */
export function useInstall(): void {
  $effect(() => {
    installed = matchMedia('(display-mode: standalone)').matches;
    // An iPad calls itself a Mac, but no Mac has a touch screen.
    onIos = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
    on(window, 'appinstalled', () => (installed = true));
  });

  // Firefox asks the player, so wait until there is something to lose.
  $effect(() => {
    if (!hasProgress) return;
    navigator.storage?.persist?.().then(
      (granted) => (persisted = granted),
      () => {},
    );
  });
}
