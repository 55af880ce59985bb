<!-- @component What a place adds to a board: its holes and edge, and all that shows of its new thing. -->
<script lang="ts">
  import { gridOf, rulesetOf, type Game } from '../../rules';
  import { spotAt } from '../board/cells';
  import Boat from './Boat.svelte';
  import Leaps from './Leaps.svelte';
  import Orders from './Orders.svelte';
  import { PLACES } from './places';

  let { place, game }: { place: string; game: Game } = $props();

  const grid = $derived(gridOf(rulesetOf(game)));
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -->
<div class="scenery">{@html PLACES[place].board}</div>
{#each game.growth ?? [] as { cell, left } (cell)}
  <div class="spot growing" style={spotAt(grid, cell)} data-growing={cell}>
    <b class={['count', { due: left === 1 }]}>{left}</b>
  </div>
{/each}
{#if game.leaps && !game.over}<Leaps {grid} leaps={game.leaps} />{/if}
{#if game.order}<Orders {game} order={game.order} />{/if}
{#if game.cargo}<Boat {game} cargo={game.cargo} />{/if}

<style>
  .scenery > :global(svg) {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  .growing {
    z-index: 1;
    place-content: end;
  }

  :global(.board .count) {
    --size: calc(40cqw / var(--columns));
    min-width: var(--size);
    border: 1.5px solid var(--ink);
    border-radius: var(--size);
    background: var(--on-pigment);
    color: var(--ink);
    font-size: calc(var(--size) * 0.72);
    line-height: calc(var(--size) - 3px);
    text-align: center;
  }

  :global(.board .count.due) {
    background: var(--gold);
  }
</style>
