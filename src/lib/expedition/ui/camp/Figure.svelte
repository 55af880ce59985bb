<!-- @component A unit in its cell, on a base that shows its element and rank. -->
<script lang="ts">
  import { BODY } from '$lib/battle/stage/bodies';
  import { MOTIFS } from '$lib/battle/stage/element-looks';
  import Drawing from '$lib/ui/Drawing.svelte';
  import { elementOf, rankOf, rulesOf, type Run, type Unit } from '../../rules';
  import { pieceArt } from '../piece-art';

  const { run, unit }: { run: Pick<Run, 'ruleset'>; unit: Unit } = $props();

  /** Than on the stage, as here it bears no banner. */
  const LARGER = 1.08;

  const rank = $derived(rankOf(unit));
  const art = $derived(pieceArt(run, unit));
</script>

<span
  class="figure rank-{rank}"
  style:--body={rulesOf(run).ranks[rank - 1].radius * BODY.size * LARGER}
  style:--element={MOTIFS[elementOf(unit)].colour}
>
  <span class="base"></span>
  <Drawing svg={art} />
  {#if rank > 1}
    <span class="pips">
      {#each { length: rank }, nth (nth)}<i></i>{/each}
    </span>
  {/if}
</span>

<style>
  .figure {
    position: absolute;
    bottom: calc(var(--unit) * (13 - var(--body) * 0.11));
    left: 50%;
    display: grid;
    width: calc(var(--unit) * var(--body));
    translate: -50%;
  }

  .figure > :global(.drawing) {
    position: relative;
  }

  .base {
    position: absolute;
    bottom: calc(11% - var(--unit) * 8);
    left: 50%;
    width: calc(var(--unit) * 52);
    height: calc(var(--unit) * 18);
    border: calc(var(--unit) * 1.5) solid var(--ink);
    border-radius: 50%;
    background: var(--element);
    box-shadow: inset 0 calc(var(--unit) * -3) 0 #0003;
    translate: -50%;
  }

  .rank-1 .base {
    display: none;
  }

  .rank-4::before {
    content: '';
    position: absolute;
    inset: -8%;
    border-radius: 50%;
    background: repeating-conic-gradient(#ffd95ecc 0 12deg, #fff1b866 0 30deg);
    -webkit-mask: radial-gradient(closest-side, #000 65%, #0000);
    mask: radial-gradient(closest-side, #000 65%, #0000);
  }

  .pips {
    position: absolute;
    inset: auto 0 calc(11% - var(--unit) * 10);
    display: flex;
    gap: calc(var(--unit) * 2.5);
    justify-content: center;
  }

  i {
    width: calc(var(--unit) * 7);
    aspect-ratio: 1;
    border: 1px solid var(--ink);
    background: var(--gold);
    rotate: 45deg;
  }
</style>
