<!-- @component A run from a link, once its moves have been played and found legal. -->
<script lang="ts">
  import { dailySeed } from '$lib/core/day';
  import type { Decoded } from '$lib/core/share-code';
  import { pagesText } from '$lib/i18n/expedition-pages';
  import { sharingText } from '$lib/i18n/sharing';
  import { useToday } from '$lib/platform/today.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import Progress from '$lib/ui/Progress.svelte';
  import { onMount } from 'svelte';
  import { firstTry } from '../../controller/parts';
  import { retrace } from '../../controller/retrace';
  import type { Replay, RunRecord } from '../../link';
  import { playAddress, startAddress } from '../addresses';
  import ExpeditionDiorama from '../ExpeditionDiorama.svelte';
  import SharedRun from './SharedRun.svelte';

  /** Read once: another link needs another component. */
  const { record }: { record: RunRecord } = $props();

  const today = useToday();
  const text = $derived(pagesText().shared);
  /** Watching it would give away the draws of a try that still counts. */
  const isLocked = $derived(record.seed === dailySeed(today()) && firstTry(today()) !== 'over');
  let outcome = $state.raw<Decoded<Replay>>();
  let progress = $state(0);

  onMount(() => {
    const job = new AbortController();
    void retrace(record, (share) => (progress = share), job.signal).then((found) => (outcome = found));
    return () => job.abort();
  });
</script>

{#if isLocked || !outcome}
  <Page title={pagesText().brush.shared} back={startAddress()}>
    <div class="card stack">
      <ExpeditionDiorama />
      <p role="status">{isLocked ? text.locked : text.checking}</p>
      {#if isLocked}
        <Button look="primary" href={playAddress('daily')}>{text.playDaily}</Button>
      {:else}
        <Progress label={text.checking} share={progress} />
      {/if}
    </div>
  </Page>
{:else if outcome.ok}
  <SharedRun replay={outcome.value} />
{:else}
  <Problem message={sharingText().refusal[outcome.reason]} />
{/if}

<style>
  .card {
    width: min(100%, 24rem);
    margin: auto;
    text-align: center;
  }
</style>
