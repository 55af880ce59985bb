// All that touches the browser's history. Each open layer, such as a dialog, has an entry of its own, so that Back
// closes it. Layers give their entries back before the screen changes: Back then always finds a real screen.
import { browser } from '$app/environment';
import { afterNavigate, beforeNavigate, goto } from '$app/navigation';
import { navigating, page } from '$app/state';
import { on } from 'svelte/events';

/** What an entry holds beside the router's own state. Kit's shallow routing would forget it in a reload. */
interface Entry {
  /** How many layers were open. */
  layers?: number;
  /** The address of the screen before. */
  from?: string;
}

const currentEntry = (): Entry => ({ layers: history.state?.layers, from: history.state?.from });
const writeEntry = (entry: Entry): void => history.replaceState({ ...history.state, ...entry }, '');

/** Read before the router starts, as it writes over the entry. */
const entered = browser ? currentEntry() : {};

/** How to close each open layer, topmost last. */
let layers: (() => void)[] = [];
/** A step through the history is under way, until both the browser and the router have taken it. */
let stepping: Promise<void> | undefined;
let endStep = (): void => {};
/** Whether that step is the app's own, as opposed to the player's. */
let ownStep = false;
/** The change of screen that `navigate` has under way. */
let journey: { replace: boolean; afresh: boolean; stay?: boolean } | undefined;
let from = $state(entered.from);
let afresh = $state(false);

/** The address of the screen that Back would show, if it is one of the app's. */
export const cameFrom = (): string | undefined => from;

/** Whether the player asked for this screen by a link, as opposed to Back, Forward or a reload. */
export const arrivedAfresh = (): boolean => afresh;

const layerEntries = (): number => currentEntry().layers ?? 0;

const beginStep = (): Promise<void> => (stepping ??= new Promise((resolve) => (endStep = resolve)));

function rewind(steps: number): Promise<void> {
  ownStep = true;
  history.go(-steps);
  return beginStep();
}

/** Makes the history hold one entry for each open layer. */
function matchLayers(): void {
  if (stepping || journey || navigating.to) return;
  while (layerEntries() < layers.length)
    history.pushState({ ...history.state, layers: layerEntries() + 1 }, '');
  if (layerEntries() > layers.length) void rewind(layerEntries() - layers.length);
}

async function travel(address: string | URL, how: NonNullable<typeof journey>): Promise<void> {
  journey = how;
  while (stepping || layerEntries() > 0) await (stepping ?? rewind(layerEntries()));
  if (journey !== how) return;
  await goto(address, { replaceState: how.replace, keepFocus: how.stay, noScroll: how.stay }).finally(() => {
    if (journey === how) journey = undefined;
    matchLayers();
  });
}

/** Goes to another screen, from anywhere. With `replace`, Back will pass over the present one. */
export function navigate(address: string | URL, { replace = false } = {}): Promise<void> {
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- read once
  const isHere = new URL(address, location.href).href === location.href;
  return travel(address, { replace: replace || isHere, afresh: true });
}

/** Makes the address name what the screen has come to show. The focus and the history stay as they are. */
export const amendAddress = (address: string): Promise<void> =>
  travel(address, { replace: true, afresh: false, stay: true });

/** Returns to the screen that the player came from, or else goes to `fallback`. */
export async function goBack(fallback: string): Promise<void> {
  await stepping;
  if (from) history.go(-1 - layerEntries());
  else await navigate(fallback);
}

/** Lets Back call `close`, for as long as the calling component lives. */
export function useBack(close: () => void): void {
  $effect(() => {
    const layer = (): void => close();
    layers = [...layers, layer];
    // Later, so that a dialog which gives way to another hands its entry on.
    queueMicrotask(matchLayers);
    return () => {
      layers = layers.filter((other) => other !== layer);
      queueMicrotask(matchLayers);
    };
  });
}

function onTraversal(): void {
  void beginStep();
  if (!ownStep) for (const close of layers.slice(layerEntries()).reverse()) close();
  ownStep = false;
  // The router hears of the step next, and would drop a change of screen that had begun by then.
  setTimeout(() => {
    stepping = undefined;
    endStep();
    // The router passes over a `#` that was typed or pasted into the address bar, and the steps back from it.
    const unnoticed = !history.state || (page.url.href !== location.href && layerEntries() === 0);
    if (unnoticed && !navigating.to && !journey) void travel(location.href, { replace: true, afresh: false });
    else matchLayers();
  });
}

/** The root layout calls it once. */
export function followHistory(): void {
  beforeNavigate(({ type, to, willUnload, cancel }) => {
    if (type !== 'link' || willUnload || !to || (!stepping && layerEntries() === 0)) return;
    cancel();
    void navigate(to.url);
  });

  afterNavigate(({ type, from: before }) => {
    const asked = type === 'link' || type === 'goto';
    const left = before?.url;
    if (type === 'enter') writeEntry(entered);
    else if (asked)
      writeEntry({ from: journey?.replace || left?.href === location.href ? from : left?.href });
    from = currentEntry().from;
    setTimeout(matchLayers);
  });

  // Known before the next screen is drawn, which `afterNavigate` is not.
  $effect.pre(() => {
    if (navigating.type) afresh = navigating.type !== 'popstate' && (journey?.afresh ?? true);
  });

  $effect(() => on(window, 'popstate', onTraversal));
  $effect(() => on(window, 'pageshow', ({ persisted }) => persisted && onTraversal()));
}
