<!-- @component One side's health on a signboard, beside the banner that its units bear. -->
<script lang="ts">
  import { appearance } from '$lib/platform/appearance.svelte';

  interface Props {
    side: number;
    name: string;
    percent: number;
    /** Whoever draws the bar is told its canvas, and the colour of its empty part. */
    onbar: (canvas: HTMLCanvasElement, well: string) => void;
  }
  let { side, name, percent, onbar }: Props = $props();

  const BANNERS = ['M2 15V1l15 5-15 5', 'M2 15V1h15l-4 5 4 5H2'];

  function offer(canvas: HTMLCanvasElement): void {
    void appearance.dark;
    onbar(canvas, getComputedStyle(canvas).color);
  }
</script>

<div role="meter" aria-label={name} aria-valuenow={percent} class="signboard side-{side}">
  <p>
    <svg viewBox="0 0 18 16" aria-hidden="true"><path d={BANNERS[side]} /></svg><b>{name}</b><i>
      <span>{percent}%</span>
    </i>
  </p>
  <canvas {@attach offer}></canvas>
</div>

<style>
  div {
    --side: var(--side-0);
    flex: 1;
    min-width: 0;
    padding: 1px 9px 6px;
    font-weight: 700;
    font-size: min(13px, 3.6cqw);
    font-variant-numeric: tabular-nums;
  }

  .side-1 {
    --side: var(--side-1);
  }

  .side-1 canvas {
    border-radius: 2px;
  }

  p {
    display: flex;
    gap: 3px;
    align-items: center;
    white-space: nowrap;
  }

  b {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  i {
    flex: none;
    font-style: normal;
  }

  /* A box of its own, so that a new figure does not lay the whole screen out again. */
  span {
    contain: strict;
    display: block;
    width: 2.9em;
    height: 1.4em;
    line-height: 1.4;
    text-align: end;
  }

  svg {
    flex: 0 1 16px;
    min-width: 0;
    height: 14px;
    fill: var(--side);
    stroke: var(--on-pigment);
    stroke-width: 1.5;
    stroke-linejoin: round;
  }

  canvas {
    display: block;
    width: 100%;
    height: 13px;
    border: 2px solid var(--on-pigment);
    border-radius: var(--radius-small);
    background: var(--side) padding-box;
    color: var(--card-shade);
    forced-color-adjust: none;
  }
</style>
