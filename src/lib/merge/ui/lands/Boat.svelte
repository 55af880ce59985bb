<!-- @component The boat with its cargo, and a frame round the cell that it serves. -->
<script lang="ts">
  import Drawing from '$lib/ui/Drawing.svelte';
  import { EMPTY, gridOf, rulesetOf, stopOf, type Game, type Square } from '../../rules';
  import { spotAt } from '../board/cells';
  import { DRAWINGS } from '../drawings';
  import boat from './art/boat.svg?raw';

  let { game, cargo }: { game: Game; cargo: Square } = $props();

  /** How far it lies towards its shore, in cells: a corner of the water serves two. */
  const MOORING = 0.14;

  const grid = $derived(gridOf(rulesetOf(game)));
  const { water, shore } = $derived(stopOf(rulesetOf(game), game.turns));
  const along = (axis: (cell: number) => number): string =>
    `${(axis(water) + (axis(shore) - axis(water)) * MOORING) * 100}%`;
</script>

<div class="spot shore" style={spotAt(grid, shore)}></div>
<div
  class="spot boat"
  style:translate="{along(grid.columnOf)}
  {along(grid.rowOf)}"
  data-boat={water}
  data-cargo={cargo}
>
  {#if cargo !== EMPTY}<span class="cargo"><Drawing svg={DRAWINGS[cargo]} /></span>{/if}
  <span><Drawing svg={boat} /></span>
</div>

<style>
  .shore {
    border: 0.8cqw dashed var(--indigo);
    border-radius: 26%;
    background: #58a9d640;
  }

  .boat {
    --x: 0;
    --y: 0;
    z-index: 1;
  }

  :global([data-motion='full']) .boat {
    transition: translate var(--slow) ease-in-out;
  }

  span {
    position: absolute;
    inset: 0;
    display: grid;
  }

  .cargo {
    translate: -3% -14%;
    scale: 0.76;
    animation: fade-in var(--beat);
  }
</style>
