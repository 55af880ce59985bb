<!-- @component A run from a link, once the worker has played its moves and found them legal. -->
<script lang="ts">
  import { dailySeed } from '$lib/core/day';
  import type { Decoded } from '$lib/core/share-code';
  import { appText } from '$lib/i18n/app';
  import { pagesText } from '$lib/i18n/expedition-pages';
  import { sharingText } from '$lib/i18n/sharing';
  import { runJob, type JobOutcome } from '$lib/platform/run-job';
  import { useToday } from '$lib/platform/today.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import Progress from '$lib/ui/Progress.svelte';
  import { onMount } from 'svelte';
  import { firstTry } from '../../controller/parts';
  import type { Replay, RunRecord } from '../../link';
  import { spawn, type JobRequest } from '../../worker/spawn';
  import { playAddress, startAddress } from '../addresses';
  import ExpeditionDiorama from '../ExpeditionDiorama.svelte';
  import SharedRun from './SharedRun.svelte';

  /** Read once: another link needs another component. */
  const { record }: { record: RunRecord } = $props();

  const today = useToday();
  const job = new AbortController();
  const text = $derived(pagesText().shared);
  /** Watching it would give away the draws of a try that still counts. */
  const isLocked = $derived(record.seed === dailySeed(today()) && firstTry(today()) !== 'over');
  let outcome = $state.raw<JobOutcome<Decoded<Replay>>>();
  let progress = $state(0);

  async function check(): Promise<void> {
    [outcome, progress] = [undefined, 0];
    outcome = await runJob(spawn, { kind: 'replay', record } satisfies JobRequest, {
      signal: job.signal,
      onProgress: (share) => (progress = share),
    });
  }

  onMount(() => {
    void check();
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
{:else if outcome.status !== 'done'}
  <Problem message={text.failed}><Button look="primary" onclick={check}>{appText().retry}</Button></Problem>
{:else if outcome.result.ok}
  <SharedRun replay={outcome.result.value} />
{:else}
  <Problem message={sharingText().refusal[outcome.result.reason]} />
{/if}

<style>
  .card {
    width: min(100%, 24rem);
    margin: auto;
    text-align: center;
  }
</style>
