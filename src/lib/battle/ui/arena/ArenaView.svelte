<!-- @component The largest stage that fits its box, with its terrain and units. `children` lie exactly over the floor. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Shot } from '../../render/camera';
  import type { Look } from '../../render/look';
  import { standingOn } from '../../render/standing';
  import type { Arena, Placement } from '../../rules';
  import Floor from './Floor.svelte';
  import Sheet from './Sheet.svelte';

  interface Props {
    arena: Arena;
    /** Drawn standing where they were placed. */
    units: readonly Placement[];
    /** A fight under way draws the units itself, and frames the floor. */
    framing?: { shot: Shot; cut: boolean };
    children?: Snippet;
  }
  let { arena, units, framing, children }: Props = $props();

  let sheet = $state.raw<[HTMLCanvasElement, Look]>();
  const width = $derived(arena.width);
  const draw = $derived(sheet && standingOn(...sheet, width));
  $effect(() => draw?.(units));
</script>

<div class="box">
  <div class="floor" data-testid="arena">
    <Floor {arena} shot={framing?.shot} cut={framing?.cut} />
    {#if !framing}<Sheet {arena} onlook={(...seen) => (sheet = seen)} />{/if}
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
    /* The stone is lit at night too, so what lies on it keeps its daytime pigments. */
    --side-0: var(--vermilion);
    --side-1: var(--indigo);
    position: relative;
    width: min(94cqw, 59.4cqh);
    aspect-ratio: 9 / 14;
  }
</style>
