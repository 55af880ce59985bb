// The browser's own install dialog. The board's first load holds this, and `install-offer.svelte.ts` comes later.
import { on } from 'svelte/events';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export const installPrompt = $state<{ event?: InstallPrompt }>({});

/** The browser offers it once, and early, so the root layout listens from the start. */
export function catchInstallPrompt(): void {
  $effect(() =>
    on(window, 'beforeinstallprompt', (event) => {
      event.preventDefault();
      installPrompt.event = event as InstallPrompt;
    }),
  );
}
