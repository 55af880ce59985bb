<script lang="ts">
  import type { Decoded } from '$lib/core/share-code';
  import { RunStore } from '$lib/expedition/controller/run-store.svelte';
  import { readRunCode, writeRunCode } from '$lib/expedition/link';
  import { sharedAddress } from '$lib/expedition/ui/addresses';
  import ExpeditionDiorama from '$lib/expedition/ui/ExpeditionDiorama.svelte';
  import StartMenu from '$lib/expedition/ui/pages/StartMenu.svelte';
  import RoadMap from '$lib/expedition/ui/road/RoadMap.svelte';
  import { appText } from '$lib/i18n/app';
  import { pagesText } from '$lib/i18n/expedition-pages';
  import { address } from '$lib/platform/address';
  import PasteLink from '$lib/ui/PasteLink.svelte';
  import Purse from '$lib/ui/Purse.svelte';
  import Welcome from '$lib/ui/Welcome.svelte';

  const store = new RunStore('own');
  const { run } = $derived(store);

  function addressOf(pasted: string): Decoded<string> {
    const found = readRunCode(pasted);
    return found.ok ? { ok: true, value: sharedAddress(writeRunCode(found.value)) } : found;
  }
</script>

<Welcome title={appText().brush.expedition} tagline={pagesText().tagline} back={address('/')}>
  {#snippet corner()}<PasteLink {addressOf} /><Purse />{/snippet}
  {#snippet scene()}
    {#if run?.moves.length && !run.over}<RoadMap {run} />{:else}<ExpeditionDiorama />{/if}
  {/snippet}
  {#snippet actions()}<StartMenu {store} />{/snippet}
</Welcome>
