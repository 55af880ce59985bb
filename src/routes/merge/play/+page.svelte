<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import { savedTable } from '$lib/merge/controller/saved-table';
  import type { Table } from '$lib/merge/controller/table';
  import { isMode } from '$lib/merge/rules';
  import GameScreen from '$lib/merge/ui/play/GameScreen.svelte';
  import { loadWhen } from '$lib/platform/load-when.svelte';

  let url = $state.raw<URL>();
  let afresh = $state(false);

  const own = $derived.by(() => {
    const mode = url?.searchParams.get('mode') || 'classic';
    return url && isMode(mode) && !url.hash && !url.searchParams.has('position')
      ? savedTable(mode)
      : undefined;
  });

  function arrive(): void {
    if (url?.href !== location.href) url = new URL(location.href);
  }

  afterNavigate(({ type }) => {
    // Coming from another screen asks for a game to play. A reload, or Back, asks for the one that was left.
    afresh = type === 'link' || type === 'goto';
    arrive();
  });

  const guest = loadWhen(
    () => url && !own,
    () => import('$lib/merge/ui/play/GuestScreen.svelte'),
  );
</script>

<svelte:window onhashchange={arrive} />

{#snippet screen(table: Table | undefined)}
  <GameScreen {table} {afresh} broken={guest.failed} />
{/snippet}

{#if url && !own && guest.value}
  <guest.value.default {url} {screen} />
{:else}
  {@render screen(own)}
{/if}
