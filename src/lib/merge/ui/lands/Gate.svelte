<!-- @component The player's own game of a land, or else what would open it. -->
<script lang="ts">
  import { landsText } from '$lib/i18n/lands';
  import { piecesText } from '$lib/i18n/pieces';
  import { address } from '$lib/platform/address';
  import { save } from '$lib/save/save.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import { isBuilt, OpensWith } from '$lib/village';
  import type { Snippet } from 'svelte';
  import { rulesetFor } from '../../content';
  import type { GameStore } from '../../controller/game-store.svelte';
  // With the gate, so that the board need not wait for a second download.
  import '.';

  let { store, screen }: { store: GameStore; screen: Snippet<[GameStore | undefined]> } = $props();

  const { opensWith } = $derived(rulesetFor(store.mode).land!);
</script>

{#if save.ready && !isBuilt(opensWith)}
  <Problem message={landsText().locked(piecesText().mode[store.mode])}>
    <OpensWith id={opensWith} />
    <Button look="primary" href={address('/merge/lands/')}>{landsText().seeLands}</Button>
  </Problem>
{:else}
  {@render screen(save.ready ? store : undefined)}
{/if}
