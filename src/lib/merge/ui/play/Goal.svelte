<!-- @component The mode, and the way to the next star, or to the score that there is to beat. -->
<script lang="ts">
  import { playText } from '$lib/i18n/merge-play';
  import { grouped } from '$lib/i18n/numbers';
  import { piecesText } from '$lib/i18n/pieces';
  import Progress from '$lib/ui/Progress.svelte';
  import Stars from '$lib/ui/Stars.svelte';
  import type { Table } from '../../controller/table';
  import { MODES, starsFor } from '../../rules';

  let { table }: { table?: Table } = $props();

  const game = $derived(table?.game);
</script>

<div class="goal" data-testid="goal">
  {#if table && game}
    {const stars = $derived(starsFor(game.mode, game.score))}
    {const nextStar = $derived(table.kind === 'shared' ? 0 : MODES[game.mode].stars[stars])}
    {const target = $derived(nextStar || Math.max(table.toBeat, table.kind === 'shared' ? 1 : game.score))}
    {const label = $derived(nextStar ? playText().nextStar : playText().toBeat)}
    <b>{table.kind === 'shared' ? label : piecesText().mode[game.mode]}</b>
    {#if table.kind !== 'practice'}
      <Progress {label} share={Math.min(1, game.score / target)} />
      <span title={label}>{grouped(target)}</span>
      {#if table.kind !== 'shared'}<Stars count={stars} size="18px" />{/if}
    {/if}
  {/if}
</div>

<style>
  .goal {
    display: flex;
    grid-area: goal;
    gap: 2px var(--space-2);
    align-items: center;
    justify-content: center;
    min-height: min(26px + var(--spare) * 0.06, 38px);
    padding: 0 var(--space-3);
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: inset 0 0 0 2px var(--card-shade);
    font-size: 14px;
    white-space: nowrap;
  }

  .goal > :global(div) {
    flex: 1;
  }

  @container screen (min-aspect-ratio: 6/5) {
    .goal {
      flex-wrap: wrap;
      place-content: center space-between;
      padding-block: var(--space-1);
    }

    .goal > :global(div) {
      flex-basis: 100%;
      order: 1;
    }
  }
</style>
