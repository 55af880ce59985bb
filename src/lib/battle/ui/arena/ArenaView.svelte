<!-- @component The largest stage that fits its box, with its terrain and units. `children` lie exactly over the floor. -->
<script lang="ts">
  import { appearance } from '$lib/platform/appearance.svelte';
  import type { Snippet } from 'svelte';
  import { BLEED } from '../../render/pen';
  import { Scene } from '../../render/scene';
  import type { Arena, Placement } from '../../rules';
  import Floor from './Floor.svelte';

  interface Props {
    arena: Arena;
    units: readonly Placement[];
    /** A fight brings its own, to show it frames. */
    scene?: Scene;
    children?: Snippet;
  }
  let { arena, units, scene = new Scene(), children }: Props = $props();

  $effect(() => scene.stand(units, arena));
  $effect(() => {
    void appearance.dark;
    scene.refresh();
  });
</script>

<div class="box">
  <div class="floor" data-testid="arena" style:--bleed="{(100 * BLEED) / arena.width}%">
    <Floor {arena} />
    <div class="bleed"><canvas aria-hidden="true" {@attach (canvas) => scene.attach(canvas)}></canvas></div>
    {@render children?.()}
  </div>
</div>

<style>
  .box {
    container-type: size;
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
  }

  /* Every floor is 9 by 14. The rest of the box is for the rim. */
  .floor {
    position: relative;
    width: min(94cqw, 59.4cqh);
    aspect-ratio: 9 / 14;
  }

  .bleed {
    position: absolute;
    inset: 0;
    margin: calc(-1 * var(--bleed));
    pointer-events: none;
  }

  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
    will-change: transform;
  }
</style>
