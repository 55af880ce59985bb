import { dev } from '$app/environment';
import { beforeNavigate } from '$app/navigation';
import { onMount } from 'svelte';
import { on } from 'svelte/events';
import { save } from '../save/save.svelte';
import { address } from './address';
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

function followController(container: ServiceWorkerContainer): void {
  let controlled = container.controller !== null;
  on(container, 'controllerchange', () => {
    waiting = null;
    // Only the tab that asked reloads, and not if a game has begun since.
    if (accepted && !inPlay()) location.reload();
    outdated = controlled;
    controlled = true;
  });
  void container.ready.then(() => (offline = 'ready'));
}

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register(address('/service-worker.js'));
  const look = (): void => {
    waiting = registration.active && registration.waiting;
  };
  const watch = (): void => registration.installing?.addEventListener('statechange', look);
  on(registration, 'updatefound', watch);
  watch();
  look();
}

/** Registering again also finishes a first install that the signal cut short. */
function checkForUpdate(): void {
  if (document.hidden) return;
  postponed = false;
  navigator.serviceWorker
    .getRegistration(address('/'))
    .then<unknown>((registration) => (registration?.active ? registration.update() : register()))
    // With no signal, the next return to the front tries again.
    .catch(() => {});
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
    followController(navigator.serviceWorker);
    setTimeout(() => {
      register().catch(() => {});
      on(document, 'visibilitychange', checkForUpdate);
      on(window, 'online', checkForUpdate);
    }, REGISTER_AFTER_MS);
  });
}
