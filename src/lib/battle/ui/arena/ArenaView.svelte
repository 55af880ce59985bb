<!-- @component The largest stage that fits its box, with its terrain and units. `children` lie exactly over the floor. -->
<script lang="ts">
  import { whenIdle } from '$lib/platform/defer.svelte';
  import type { Snippet } from 'svelte';
  import type { Arena, Placement, Ruleset } from '../../rules/engine';
  import type { Display } from '../../stage/display';
  import { Painter } from '../../stage/painter';
  import { loadPictures, nextPicture } from '../../stage/pictures';
  import { drawDeployment, loadDeployment } from '../../stage/still';
  import StageCanvas from './StageCanvas.svelte';

  interface Props {
    ruleset: Ruleset;
    arena: Arena;
    /** Drawn standing where they were placed. Without them nothing is drawn: a fight has brought its own canvas. */
    units?: readonly Placement[];
    children?: Snippet;
  }
  let { ruleset, arena: given, units, children }: Props = $props();

  /** The floor is painted again only for another arena, not for a new copy of the same. */
  const described = $derived(JSON.stringify(given));
  const arena: Arena = $derived(JSON.parse(described));
  let painter = $state.raw<Painter>();
  let drawn = $state(false);

  function ondisplay(canvas: HTMLCanvasElement, display: Display): void {
    painter = new Painter(canvas, display, arena);
  }

  $effect(() => {
    if (!units) return;
    const setup = { ruleset, arena, placements: units };
    let onto = painter;
    void loadDeployment(setup).then(() => {
      if (!onto) return;
      drawDeployment(onto, setup);
      drawn = true;
    });
    return () => (onto = undefined);
  });

  /** One by one, while the player thinks, so that a fight need not wait for them. */
  function loadOtherPictures(): void {
    whenIdle(() => {
      const next = nextPicture();
      if (next) void loadPictures([next]).then(loadOtherPictures);
    });
  }
  $effect(() => void (drawn && loadOtherPictures()));
</script>

<div class="box">
  <div class="floor" data-testid="arena" data-drawn={drawn} style:--shape={arena.width / arena.height}>
    {#if units}<StageCanvas {arena} drawings={[]} {ondisplay} />{/if}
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

  /* The rest of the box is for the rim. */
  .floor {
    /* The stone is lit at night too, so what lies on it keeps its daytime pigments. */
    --side-0: var(--vermilion);
    --side-1: var(--indigo);
    position: relative;
    width: min(94cqw, 92.4cqh * var(--shape));
    aspect-ratio: var(--shape);
    forced-color-adjust: none;
  }
</style>
