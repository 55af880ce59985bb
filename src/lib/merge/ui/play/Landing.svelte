<!-- @component The piece in hand, ready drawn and unseen, and moved to a cell that is pressed, so that a tap's own frame has only to show it. -->
<script lang="ts">
  import Drawing from '$lib/ui/Drawing.svelte';
  import { isHolding } from '$lib/ui/held.svelte';
  import { columnOf, rowOf, type Piece } from '../../rules';
  import { DRAWINGS } from '../drawings';

  let { piece, cell }: { piece: Piece; cell?: number } = $props();
</script>

<!-- An opacity of 0 or 1 would have the page's layers rebuilt. -->
<div
  class="spot"
  data-testid="landing"
  style:opacity={cell !== undefined && isHolding() ? 0.999 : 0.001}
  style:transform="translate({columnOf(cell ?? 0)}00%, {rowOf(cell ?? 0)}00%)"
>
  <Drawing svg={DRAWINGS[piece]} />
</div>

<style>
  div {
    will-change: opacity, transform;
  }

  /* Where the board's own drop begins. */
  @media (prefers-reduced-motion: no-preference) {
    div {
      translate: 0 -32%;
    }
  }
</style>
