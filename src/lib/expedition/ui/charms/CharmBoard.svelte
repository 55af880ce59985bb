<!-- @component The run's charms, to read and to pair afresh. -->
<script lang="ts">
  import { marketText } from '$lib/i18n/expedition-market';
  import { untrack } from 'svelte';
  import type { RunStore } from '../../controller/run-store.svelte';
  import { rulesOf } from '../../rules';
  import { refusalLine, useFeedback } from '../market/feedback.svelte';
  import { Picking } from './picking.svelte';
  import Reading from './Reading.svelte';
  import Sockets from './Sockets.svelte';

  const { store, hint }: { store: RunStore; hint?: string } = $props();

  const picking = new Picking(untrack(() => store));
  const text = $derived(marketText().reading);
  const { run } = $derived(picking);

  useFeedback(() => store);
</script>

<div class="stack" data-testid="charm-board">
  <Sockets {picking} />
  <!-- Its height stays, so that the sockets do not move under a finger. -->
  <div class="reading" aria-live="polite">
    {#if hint}<p><b>{hint}</b></p>{/if}
    <Reading {picking} />
    {#if !picking.trigram}
      <p class="soft">
        {refusalLine(store) ??
          (run.trigrams.some(Boolean) ? text.arrange : text.none(rulesOf(run).charms.giftDay))}
      </p>
    {/if}
  </div>
</div>

<style>
  .reading {
    display: grid;
    gap: var(--space-2);
    align-content: start;
    min-height: 16.5rem;
    font-size: 0.9rem;
    text-align: center;
  }
</style>
