// How to install here, whether to offer it, and the browser's promise to keep the storage.
import { on } from 'svelte/events';
import * as v from 'valibot';
import { definePart, PURSE } from '../save/part';
import { save } from '../save/save.svelte';
import { inAppBrowser, onIos } from './device';
import { installPrompt } from './install.svelte';

/** `prompt` is the browser's own dialog. iOS has none, and takes steps through its Share menu. A chat app cannot install. */
type InstallWay = 'installed' | 'prompt' | 'ios' | 'menu' | 'inApp';

const DECLINED = definePart('installDeclined', v.boolean(), false);

let installed = $state(false);
let withoutPrompt = $state<InstallWay>('menu');
let persisted = $state(false);

/** The games pay coins within their first minutes, and the purse then stays in the record even at zero. */
const hasProgress = $derived(PURSE.key in save.parts);

export const install = {
  get way(): InstallWay {
    if (installed) return 'installed';
    return installPrompt.event ? 'prompt' : withoutPrompt;
  },
  get worthOffering(): boolean {
    return hasProgress && !save.read(DECLINED) && this.way !== 'installed' && this.way !== 'menu';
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
    withoutPrompt = inAppBrowser() ? 'inApp' : onIos() ? 'ios' : 'menu';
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
