// The page's side of the service worker: whether the app works offline, and its updates.
import { dev } from '$app/environment';
import { beforeNavigate } from '$app/navigation';
import { onMount } from 'svelte';
import { on } from 'svelte/events';
import { save } from '../save/save.svelte';
import { address } from './address';
import { retryDelay } from './defer.svelte';
import { inPlay } from './in-play.svelte';

type OfflineState = 'unsupported' | 'preparing' | 'ready';

/** Leaves the network and the processor to the first screen. */
const REGISTER_AFTER_MS = 400;

let offline = $state<OfflineState>('preparing');
let waiting = $state.raw<ServiceWorker | null>(null);
/** A newer version has taken over, and this tab still runs the old one. */
let outdated = $state(false);
let postponed = $state(false);
let accepted = false;
let failures = 0;
let retry: ReturnType<typeof setTimeout> | undefined;

export const updates = {
  get offline(): OfflineState {
    return offline;
  },
  /** Not during play, and not while a reload would lose something. A newer version's save needs the update. */
  get offered(): boolean {
    const available = (waiting !== null || outdated) && !postponed;
    return available && !inPlay() && (!save.trouble || save.trouble === 'newer');
  },
  accept(): void {
    accepted = true;
    if (waiting) waiting.postMessage('take-over');
    else location.reload();
  },
  /** Until the app next comes to the front. */
  postpone(): void {
    postponed = true;
  },
};

/** Has the service worker look through its cache, and fetch what is missing. `updates.offline` follows its answers. */
export function checkOffline(): void {
  if (offline === 'unsupported') return;
  void navigator.serviceWorker?.getRegistration(address('/')).then((registration) => {
    if (registration?.active) registration.active.postMessage('mend-precache');
    else offline = 'preparing';
  });
}

/** What did arrive stays in the cache, so each try asks only for the rest. */
function retrySoon(): void {
  clearTimeout(retry);
  retry = setTimeout(refresh, retryDelay(++failures));
}

function follow(container: ServiceWorkerContainer): void {
  let controlled = container.controller !== null;
  on(container, 'controllerchange', () => {
    waiting = null;
    // Only the tab that asked reloads, and not if a game has begun since.
    if (accepted && !inPlay()) location.reload();
    outdated = controlled;
    controlled = true;
    checkOffline();
  });
  container.onmessage = ({ data }): void => {
    offline = data === 'precache-whole' ? 'ready' : 'preparing';
    if (data === 'precache-failed') retrySoon();
  };
}

function watchInstall(registration: ServiceWorkerRegistration): void {
  const look = (): void => {
    waiting = registration.active && registration.waiting;
  };
  const watch = (): void => {
    const worker = registration.installing;
    if (!worker) return;
    worker.onstatechange = (): void => {
      look();
      if (worker.state === 'redundant') retrySoon();
    };
  };
  registration.onupdatefound = watch;
  watch();
  look();
}

/** Installs, or finishes an install that the signal cut short, or looks for a newer version. */
async function refresh(): Promise<void> {
  if (document.hidden && failures > 0) return;
  try {
    checkOffline();
    const registration = await navigator.serviceWorker.register(address('/service-worker.js'));
    watchInstall(registration);
    // With no signal there is no update to be had, and the next return to the front looks again.
    if (registration.active) await registration.update().catch(() => {});
  } catch {
    retrySoon();
  }
}

function onReturn(): void {
  if (document.hidden) return;
  postponed = false;
  failures = 0;
  void refresh();
}

/** Makes the app work offline, and finds its updates. Call it once. */
export function useServiceWorker(): void {
  beforeNavigate(({ to, type, willUnload, cancel }) => {
    if (!outdated || type !== 'link' || willUnload || !to || save.unsaved) return;
    cancel();
    location.assign(to.url);
  });

  onMount(() => {
    if (dev || !navigator.serviceWorker) return void (offline = 'unsupported');
    follow(navigator.serviceWorker);
    setTimeout(() => {
      void refresh();
      on(document, 'visibilitychange', onReturn);
      on(window, 'online', onReturn);
    }, REGISTER_AFTER_MS);
  });
}
