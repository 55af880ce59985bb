<!-- @component The most bagua that a number of stars allows, beside what the army is `worth` so far. -->
<script lang="ts">
  import { playText } from '$lib/i18n/battle-play';
  import { elementsText } from '$lib/i18n/elements';
  import Drawing from '$lib/ui/Drawing.svelte';
  import Stars from '$lib/ui/Stars.svelte';
  import type { Level } from '../../campaign';
  import { DRAWINGS } from '../../stage/drawings';

  let { level, stars, worth }: { level: Level; stars: number; worth?: number } = $props();
</script>

<span>
  <Stars count={stars} size="1.05em" />
  {#if stars > 1}
    {playText().under(level.starsUnder[stars - 2], worth)}
    <Drawing svg={DRAWINGS.bagua} size="1.1em" label={elementsText().bagua} />
  {:else}
    {playText().forAWin}
  {/if}
</span>

<style>
  span {
    display: flex;
    gap: 0.25em;
    align-items: center;
    justify-content: center;
  }
</style>
