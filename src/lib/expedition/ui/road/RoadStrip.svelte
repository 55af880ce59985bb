<!-- @component The road in one line, as a button that unrolls the whole of it. -->
<script lang="ts">
  import { expeditionText } from '$lib/i18n/expedition';
  import { marketText } from '$lib/i18n/expedition-market';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import { roadOf, type Run } from '../../rules';
  import { guardianArt, stateOf } from './days';
  import Road from './Road.svelte';

  const { run }: { run: Run } = $props();

  const { title } = $derived(marketText().road);
  const days = $derived(roadOf(run));
  let open = $state(false);
</script>

<button
  type="button"
  class="road-strip"
  aria-label="{title}: {expeditionText().dayOf(run.day, days.length)}"
  data-testid="road-strip"
  onclick={() => (open = true)}
>
  {#each days as day (day.day)}
    {const state = $derived(stateOf(run, day))}
    {#if day.guardian && state !== 'won' && state !== 'lost'}
      <Drawing svg={guardianArt(run, day.guardian)} size="38px" />
    {:else}
      <span class={['day', state, { here: day.day === run.day }]}>{day.day === run.day ? day.day : ''}</span>
    {/if}
  {/each}
</button>

{#if open}
  <Dialog {title} wide onclose={() => (open = false)}><Road {run} /></Dialog>
{/if}

<style>
  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: var(--touch);
    padding-inline: var(--space-2);
    border: 2px solid var(--line);
    border-radius: 22px;
    background: linear-gradient(
      var(--scene-grass) 36%,
      var(--scene-soil) 0 40%,
      var(--scene-path) 0 66%,
      var(--scene-soil) 0 70%,
      var(--scene-grass) 0
    );
  }

  .day {
    width: 13px;
    aspect-ratio: 1;
    margin-top: 2px;
    border: 2px solid var(--ink);
    border-radius: 50%;
    background: var(--on-pigment);
    color: var(--ink);
    font-size: 13px;
    font-weight: 800;
    line-height: 22px;
  }

  .here {
    flex: none;
    width: 26px;
  }

  .today {
    background: var(--gold);
  }

  .won {
    background: var(--vermilion);
    color: var(--on-pigment);
  }

  .lost {
    border-radius: 3px;
    background: var(--indigo);
    color: var(--on-pigment);
  }
</style>
