<!-- @component The bagua left and the units placed. Where units cost nothing, how many there may be. -->
<script lang="ts">
  import { playText } from '$lib/i18n/battle-play';
  import { elementsText } from '$lib/i18n/elements';
  import Counter from '$lib/ui/Counter.svelte';
  import { DRAWINGS } from '../../stage/drawings';

  let { bagua, units, most }: { bagua: number; units: number; most: number } = $props();
</script>

<div class={{ refusal: bagua < 0 }}>
  {#if bagua < Infinity}
    <Counter icon={DRAWINGS.bagua} label={elementsText().bagua} value={bagua} testid="bagua" />
  {/if}
  <b data-testid="units" data-value={units}>{playText().units(units, bagua < Infinity ? undefined : most)}</b>
</div>

<style>
  div {
    display: grid;
    place-content: center;
    min-width: 86px;
    height: var(--touch);
    padding: 0 6px;
    border: var(--outline);
    border-radius: var(--radius);
    background: var(--card);
    line-height: 1.1;
    text-align: center;
  }

  div > :global(.counter) {
    gap: 3px;
    min-height: 0;
    padding: 0;
    border: 0;
  }

  b {
    font-size: 12px;
  }

  b:only-child {
    font-size: 14px;
  }
</style>
