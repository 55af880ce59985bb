<!-- @component A lantern with the bagua left and the units placed. Where units cost nothing, how many there may be. -->
<script lang="ts">
  import { playText } from '$lib/i18n/battle-play';
  import { elementsText } from '$lib/i18n/elements';
  import { grouped } from '$lib/i18n/numbers';
  import Drawing from '$lib/ui/Drawing.svelte';
  import { DRAWINGS } from '../../stage/drawings';

  let { bagua, units, most }: { bagua: number; units: number; most: number } = $props();
</script>

<div class={{ spent: bagua < 0 }}>
  {#if bagua < Infinity}
    <strong data-testid="bagua" data-value={bagua}>
      <Drawing svg={DRAWINGS.bagua} size="17px" label={elementsText().bagua} />{grouped(bagua)}
    </strong>
  {/if}
  <b data-testid="units" data-value={units}>{playText().units(units, bagua < Infinity ? undefined : most)}</b>
</div>

<style>
  div {
    --silk: var(--vermilion);
    position: relative;
    display: grid;
    place-content: center;
    min-width: 84px;
    height: 42px;
    padding: 0 9px;
    border: 2px solid var(--line);
    border-radius: 26px / 21px;
    background: var(--silk);
    box-shadow:
      inset 7px 0 0 -2px #00000030,
      inset -7px 0 0 -2px #00000030,
      0 0 10px 5px var(--scene-glow);
    color: var(--on-pigment);
    line-height: 1.05;
    text-align: center;
    white-space: nowrap;
  }

  /* Its two caps. */
  div::before,
  div::after {
    content: '';
    position: absolute;
    inset: -5px 32% auto;
    height: 7px;
    border: 2px solid var(--line);
    border-radius: 3px;
    background: var(--gold);
  }

  div::after {
    inset-block: auto -5px;
  }

  /* Over budget, the lantern goes out. */
  .spent {
    --silk: var(--indigo);
  }

  strong {
    display: flex;
    gap: 2px;
    align-items: center;
    justify-content: center;
    font-variant-numeric: tabular-nums;
  }

  b {
    font-size: 11px;
  }

  b:only-child {
    font-size: 14px;
  }
</style>
