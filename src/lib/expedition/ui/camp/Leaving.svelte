<!-- @component The units that a step took out of the camp, as they slide into a merge or go home, and what that paid. -->
<script lang="ts">
  import { DRAWINGS } from '$lib/battle/stage/drawings';
  import Drawing from '$lib/ui/Drawing.svelte';
  import type { RunUpdate } from '../../controller/run-store.svelte';
  import { rankOf, type Run } from '../../rules';
  import { eventsOf, mergesOf, popsAt, SLIDE, slidesAt } from './beats';
  import Figure from './Figure.svelte';
  import { placeOf } from './words';

  const { run, latest }: { run: Run; latest?: RunUpdate } = $props();

  const merges = $derived(mergesOf(latest));
  const sentHome = $derived(eventsOf(latest).find((event) => event.type === 'sentHome'));

  function styleOf(cell: number, at: number, to = cell): string {
    const [[row, column], [toRow, toColumn]] = [placeOf(run, cell), placeOf(run, to)];
    return `--row: ${row - 1}; --column: ${column - 1}; --right: ${toColumn - column}; --down: ${toRow - row}; --at: ${at}ms`;
  }
</script>

{#snippet pay(cell: number, at: number, bagua: number)}
  <b class="pay" style={styleOf(cell, at)}><Drawing svg={DRAWINGS.bagua} size="1em" />+{bagua}</b>
{/snippet}

<div aria-hidden="true" style:--slide="{SLIDE}ms">
  {#each merges as merge, link (link)}
    {#each merge.from as cell (cell)}
      <span class="slides" style={styleOf(cell, slidesAt(merge), merge.cell)}>
        <Figure {run} unit={merge.unit} />
      </span>
    {/each}
    <span
      class="slides"
      style={styleOf(merge.cell, slidesAt(merge))}
      style:--shown="{link ? popsAt(merges[link - 1]) : 0}ms"
    >
      <Figure {run} unit={merge.unit} />
    </span>
    <i style={styleOf(merge.cell, popsAt(merge))} style:--reach={rankOf(merge.into)}></i>
    {#if merge.bagua}{@render pay(merge.cell, popsAt(merge), merge.bagua)}{/if}
  {/each}
  {#if sentHome}
    <span class="goes" style={styleOf(sentHome.cell, 0)}><Figure {run} unit={sentHome.unit} /></span>
    {@render pay(sentHome.cell, 0, sentHome.bagua)}
  {/if}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    z-index: 3;
    pointer-events: none;
  }

  /* Each is unseen but for the length of its animation. */
  div > * {
    position: absolute;
    top: calc(var(--row) * var(--cell));
    left: calc(var(--column) * var(--cell));
    width: var(--cell);
    height: var(--cell);
    opacity: 0;
  }

  .slides {
    --shown: 0ms;
    animation: stay calc(var(--at) + var(--slide) - var(--shown)) var(--shown);
  }

  .goes {
    animation: fade var(--slow);
  }

  .pay {
    display: flex;
    align-items: start;
    justify-content: center;
    color: var(--gold);
    font-size: calc(var(--unit) * 20);
    line-height: 1;
    filter: drop-shadow(0 0 1px var(--ink)) drop-shadow(0 1px 0 var(--ink));
    animation: fade 1.1s var(--at);
  }

  i {
    border: calc(var(--unit) * 3) dotted var(--gold-shade);
    border-radius: 50%;
    background: radial-gradient(closest-side, #fff, #ffe37a99 70%, #0000);
    animation: fade var(--slow) var(--at);
  }

  :global([data-motion='full']) .slides {
    animation:
      stay calc(var(--at) + var(--slide) - var(--shown)) var(--shown),
      slide var(--slide) var(--at) ease-in forwards;
  }

  :global([data-motion='full']) :is(.goes, .pay) {
    animation-name: fade, rise;
  }

  :global([data-motion='full']) i {
    animation-name: fade, spread;
  }

  @keyframes stay {
    from,
    to {
      opacity: 1;
    }
  }

  @keyframes fade {
    from,
    45% {
      opacity: 1;
    }
  }

  @keyframes slide {
    to {
      translate: calc(var(--right) * 100%) calc(var(--down) * 100%);
      scale: 0.7;
    }
  }

  @keyframes rise {
    to {
      translate: 0 -70%;
    }
  }

  @keyframes spread {
    from {
      scale: 0.4;
    }
    to {
      scale: var(--reach);
    }
  }
</style>
