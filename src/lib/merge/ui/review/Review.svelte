<!-- @component A finished game, looked over by the bot. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { mergeReviewText } from '$lib/i18n/merge-review';
  import { runJob, type JobOutcome } from '$lib/platform/run-job';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Progress from '$lib/ui/Progress.svelte';
  import { onMount } from 'svelte';
  import type { Lesson } from '../../bot';
  import { gridOf, rulesetOf, type Game } from '../../rules';
  import { spawnBot, type BotRequest } from '../../worker/spawn';
  import { cellName } from '../board/cells';
  import Badge from './Badge.svelte';
  import Replay from './Replay.svelte';
  import { rivalsOf } from './rivals';

  let { game, onclose }: { game: Game; onclose: () => void } = $props();

  const text = $derived(mergeReviewText());
  const grid = $derived(gridOf(rulesetOf(game)));
  const closing = new AbortController();
  let replay: Replay;
  let share = $state(0);
  let outcome = $state.raw<JobOutcome<Lesson[]>>();
  const lessons = $derived(outcome?.status === 'done' ? outcome.result : []);

  async function search(): Promise<void> {
    outcome = undefined;
    share = 0;
    outcome = await runJob<Lesson[]>(spawnBot, { job: 'review', game } satisfies BotRequest, {
      signal: closing.signal,
      onProgress: (done) => (share = done),
    });
    if (lessons.length > 0) replay.suggest(lessons[0].index);
  }

  onMount(() => {
    void search();
    return () => closing.abort();
  });
</script>

<Dialog title={text.title} wide screen {onclose}>
  <Replay bind:this={replay} {game} {lessons}>
    {#snippet children(shown)}
      <div class="coach" data-testid="coach">
        {#if lessons.length > 0}
          <div class="row">
            {#each lessons as lesson, nth (nth)}
              <Button aria-pressed={lesson === shown} onclick={() => replay.seek(lesson.index)}>
                <i aria-hidden="true">{nth + 1}</i>{text.lesson(lesson.before.turns)}
              </Button>
            {/each}
          </div>
        {/if}
        <p role="status" class={{ refusal: outcome?.status === 'failed' }}>
          {#if shown}
            {const [played, better] = $derived(rivalsOf(shown))}
            <span>
              <Badge kind="played" />
              {text.yours}<span class="unseen">{cellName(grid, played.cell)}</span>
            </span>
            <span>
              <Badge kind="better" />
              <b>{text.gain(shown.gain)}</b><span class="unseen">{cellName(grid, better.cell)}</span>
            </span>
            <br />
            {shown.better.next ? text.fromPlate : ''}
          {:else if !outcome}
            {text.thinking}
          {:else if outcome.status !== 'done'}
            {text.failed}
          {:else}
            {lessons.length > 0 ? text.choose : text.flawless}
          {/if}
        </p>
        {#if !outcome}
          <Progress label={text.thinking} {share} />
        {:else if outcome.status === 'failed'}
          <Button onclick={search}>{appText().retry}</Button>
        {/if}
      </div>
    {/snippet}
  </Replay>
</Dialog>

<style>
  .coach {
    display: grid;
    gap: var(--space-2);
    align-content: center;
    min-height: 6.4rem;
    font-size: 0.9rem;
    text-align: center;
  }

  .row {
    gap: 6px;
  }

  .row > :global(.button) {
    flex-basis: 4.6rem;
    gap: var(--space-1);
    padding-inline: 2px;
    font-size: 0.8rem;
  }

  /* As on the chart. */
  i {
    flex: none;
    width: 1.5em;
    border: 2px solid;
    border-radius: 50%;
    font-style: normal;
  }

  p {
    min-height: 2.9em;
  }

  p > span {
    position: relative;
    display: inline-block;
    margin-inline: 4px;
  }

  @media (min-height: 600px) {
    :global(dialog.wide > .sheet.stack):has(.coach) {
      width: min(100%, 58rem);
    }
  }
</style>
