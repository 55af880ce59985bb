<script lang="ts">
  import { page } from '$app/state';
  import { MODES } from '$lib/expedition/controller/parts';
  import RunScreen from '$lib/expedition/ui/play/RunScreen.svelte';
  import { paramOf } from '$lib/platform/address';
  import { save } from '$lib/save/save.svelte';

  const mode = $derived(MODES.find((mode) => mode === paramOf(page.url, 'mode')) ?? 'own');
</script>

{#if save.ready}
  {#key mode}<RunScreen {mode} />{/key}
{/if}
