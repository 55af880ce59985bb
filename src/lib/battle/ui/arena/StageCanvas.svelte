<!-- @component A canvas over the floor and a little past it. -->
<script lang="ts">
  import { appearance } from '$lib/platform/appearance.svelte';
  import type { Arena } from '../../rules/engine';
  import { watchDisplay, type Display } from '../../stage/display';
  import { BLEED } from '../../stage/floor';

  interface Props {
    arena: Arena;
    /** The drawings to wait for, if not all. */
    drawings?: string[];
    /** Called whenever the canvas has to be drawn afresh. */
    ondisplay: (canvas: HTMLCanvasElement, display: Display) => void;
  }
  let { arena, drawings, ondisplay }: Props = $props();

  function watch(canvas: HTMLCanvasElement): () => void {
    void appearance.dark;
    return watchDisplay(canvas, arena, (display) => ondisplay(canvas, display), drawings);
  }
</script>

<div style:margin="{-100 * BLEED}%"><canvas aria-hidden="true" {@attach watch}></canvas></div>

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
