<!-- @component A canvas over the floor and a little past it. -->
<script lang="ts">
  import { appearance } from '$lib/platform/appearance.svelte';
  import { BLEED } from '../../render/bodies';
  import { watchLook, type Look } from '../../render/look';
  import type { Arena } from '../../rules';

  /** `onlook` is called whenever the canvas has to be drawn afresh. */
  let { arena, onlook }: { arena: Arena; onlook: (canvas: HTMLCanvasElement, look: Look) => void } = $props();

  function watch(canvas: HTMLCanvasElement): () => void {
    void appearance.dark;
    return watchLook(canvas, (look) => onlook(canvas, look));
  }
</script>

<div style:margin="{(-100 * BLEED) / arena.width}%"><canvas aria-hidden="true" {@attach watch}></canvas></div>

<style>
  div {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }

  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
    will-change: transform;
  }
</style>
