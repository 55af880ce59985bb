<!-- @component One side's health, beside the ring that its units stand in. -->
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

  function offer(canvas: HTMLCanvasElement): void {
    void appearance.dark;
    onbar(canvas, getComputedStyle(canvas).color);
  }
</script>

<div role="meter" aria-label={name} aria-valuenow={percent} class="side-{side}">
  <p><i></i><b>{name}</b>{percent}%</p>
  <canvas {@attach offer}></canvas>
</div>

<style>
  div {
    --side: var(--side-0);
    flex: 1;
    min-width: 0;
    padding: 3px 6px 5px;
    border-radius: var(--radius-small);
    background: var(--card);
    font-size: min(13px, 3.6cqw);
    font-variant-numeric: tabular-nums;
  }

  .side-1 {
    --side: var(--side-1);
    --ring: dashed;
  }

  p {
    display: flex;
    gap: 3px;
    align-items: center;
    white-space: nowrap;
  }

  b {
    flex: 1;
  }

  i {
    flex: 0 1 17px;
    height: 12px;
    border: 2px var(--ring, solid) var(--side);
    border-radius: 50%;
  }

  canvas {
    display: block;
    width: 100%;
    height: 13px;
    border: var(--outline);
    border-radius: var(--radius-small);
    background: var(--side) padding-box;
    color: var(--well);
  }
</style>
