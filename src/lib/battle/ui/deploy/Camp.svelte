<!-- @component One side's camp: its banner, and a figure for each unit that it may bring. -->
<script lang="ts">
  import Figure from '$lib/ui/Figure.svelte';
  import { SIDE_PAINT } from '../../stage';
  import { DRAWINGS } from '../../stage/drawings';
  import { ELEMENT_ORDER, type Side } from '../../rules/engine';

  /** A `champion` is a drawing that stands behind the ranks. */
  let { side, units, champion }: { side: Side; units: number; champion?: string } = $props();

  /** As x, y: the ranks fill from the middle outwards. */
  // prettier-ignore
  const SPOTS = [[0, 8], [-36, 8], [36, 8], [-18, -12], [18, -12], [-50, -6], [52, -6], [-20, 22], [18, 22], [56, 14]];

  const ranks = $derived([...SPOTS.slice(0, units).entries()].sort(([, a], [, b]) => a[1] - b[1]));
</script>

<svg viewBox="-80 -88 160 126" aria-hidden="true" style:scale={side ? '-1 1' : undefined}>
  <path fill="var(--scene-wall)" d="M-76 0v10a76 26 0 0 0 152 0V0" />
  <ellipse rx="76" ry="26" fill="var(--scene-stone)" />
  <ellipse
    rx="68"
    ry="21"
    stroke="var(--side-{side})"
    stroke-width="3"
    stroke-dasharray={side ? '7 7' : undefined}
  />
  <path fill={SIDE_PAINT[side]} d="M-62-78q18 2 24 7t20 7Q-38-58-46-53t-16 6z" />
  <path fill="var(--gold)" d="M-64-86h4V0h-4z" />
  {#if champion}{#key champion}<Figure svg={champion} x={14} y={-18} size={72} turn={0} />{/key}{/if}
  {#each ranks as [nth, [x, y]] (nth)}
    <Figure svg={DRAWINGS[ELEMENT_ORDER[(nth + 1 + side * 3) % 5]]} {x} {y} size={46} turn={0} />
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    max-height: calc(32 * var(--vh));
    fill: none;
    stroke: var(--ink);
    stroke-width: 1.6;
    stroke-linejoin: round;
  }
</style>
