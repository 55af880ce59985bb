<!-- @component The next guardian on the road: who it is, and what to bring. -->
<script lang="ts">
  import { counterOf, overcomeBy } from '$lib/battle/rules/engine';
  import { elementsText } from '$lib/i18n/elements';
  import { marketText } from '$lib/i18n/expedition-market';
  import Drawing from '$lib/ui/Drawing.svelte';
  import { roadOf, rulesOf, unitOf, type Run } from '../../rules';
  import { pieceName } from '../names';
  import { guardianArt, stateOf } from './days';

  const { run }: { run: Run } = $props();

  const text = $derived(marketText().road);
  const { names } = $derived(elementsText());
  const days = $derived(roadOf(run));
  const next = $derived(
    days.find((day) => day.guardian && ['today', 'ahead'].includes(stateOf(run, day))) ?? days.at(-1)!,
  );
  const { guardian, day } = $derived(next);
</script>

{#if guardian}
  <div data-testid="guardian-news">
    <Drawing svg={guardianArt(run, guardian)} size="var(--charm-size, 56px)" />
    <p>
      {#if guardian === 'unnamed'}
        <b>{text.unnamed(day)}</b>
        {text.namedAfter(day - rulesOf(run).foes.notice)}
      {:else}
        <b>{text.waits(pieceName(run, unitOf(guardian, 4)), day)}</b>
        {text.answer(names[guardian], names[overcomeBy(guardian)], names[counterOf(guardian)])}
      {/if}
    </p>
  </div>
{/if}

<style>
  div {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    font-size: 0.9em;
    line-height: 1.25;
    text-align: start;
  }

  b {
    display: block;
    color: var(--side-1);
    font-size: 1.1em;
  }
</style>
