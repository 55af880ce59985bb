<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import { savedTable } from '$lib/merge/controller/saved-table';
  import { isMode, type Mode } from '$lib/merge/rules';
  import GameScreen from '$lib/merge/ui/play/GameScreen.svelte';

  let own = $state.raw<{ mode: Mode; afresh: boolean }>();
  let guest = $state.raw<URL>();

  /** Coming from another screen asks for a game to play. A reload, or Back, asks for the one that was left. */
  function arrive(afresh: boolean): void {
    const url = new URL(location.href);
    const mode = url.searchParams.get('mode') || 'classic';
    const isOwn = isMode(mode) && !url.hash && !url.searchParams.has('position');
    own = isOwn ? { mode, afresh } : undefined;
    if (guest?.href !== url.href) guest = isOwn ? undefined : url;
  }

  afterNavigate(({ type }) => arrive(type === 'link' || type === 'goto'));

  const table = $derived(own && savedTable(own.mode));
</script>

<svelte:window onhashchange={() => arrive(false)} />

{#if guest}
  {#await import('$lib/merge/ui/play/GuestScreen.svelte')}
    <GameScreen />
  {:then { default: GuestScreen }}
    <GuestScreen url={guest} />
  {:catch}
    <GameScreen broken />
  {/await}
{:else}
  <GameScreen {table} afresh={own?.afresh} />
{/if}
