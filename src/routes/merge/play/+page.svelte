<script lang="ts">
  import { afterNavigate, beforeNavigate } from '$app/navigation';
  import { LAND_MODES } from '$lib/merge/content';
  import { GameStore } from '$lib/merge/controller/game-store.svelte';
  import { gameAddressOf, gameKeyOf, ownModeOf, viewOf } from '$lib/merge/ui/addresses';
  import GameScreen, { type Arrival } from '$lib/merge/ui/play/GameScreen.svelte';
  import { loadWhen } from '$lib/platform/defer.svelte';
  import { arrivedAfresh } from '$lib/platform/navigation.svelte';

  let key: string | undefined;
  let asked = $state.raw(gameAddressOf(new URL(location.href)));
  let arrival = $state.raw<Arrival>();

  const mode = $derived(asked && ownModeOf(asked));
  const own = $derived(mode ? new GameStore(mode) : undefined);

  const openedFromOutside = (): boolean =>
    (performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming)?.type === 'navigate';

  let focused: Element | null;
  beforeNavigate(() => void (focused = document.activeElement));

  afterNavigate(({ type }) => {
    const url = new URL(location.href);
    const sameGame = key === gameKeyOf(url);
    if (key !== undefined && !sameGame) asked = gameAddressOf(url);
    key = gameKeyOf(url);
    // The router clears the focus, which a result is to hand back when it closes.
    if (sameGame && focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    const anew = type === 'enter' ? openedFromOutside() && 'outside' : arrivedAfresh() && 'choice';
    arrival = { view: viewOf(url), by: (!sameGame && anew) || 'return' };
  });

  const inLand = $derived(!!mode && LAND_MODES.includes(mode));
  const gate = loadWhen(
    () => inLand,
    () => import('$lib/merge/ui/lands/Gate.svelte'),
  );
  const guest = loadWhen(
    () => asked && !own,
    () => import('$lib/merge/ui/play/GuestScreen.svelte'),
  );
</script>

{#snippet screen(store: GameStore | undefined)}
  <GameScreen {store} {arrival} broken={guest.failed || gate.failed} />
{/snippet}

{#if asked && !own && guest.value}
  <guest.value.default {asked} {screen} />
{:else if inLand && own && gate.value}
  <gate.value.default store={own} {screen} />
{:else}
  {@render screen(inLand ? undefined : own)}
{/if}
