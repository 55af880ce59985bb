<!-- @component The piece in hand, ready drawn and unseen, so that a tap's own frame has only to move it to its cell. -->
<script lang="ts">
  import Drawing from '$lib/ui/Drawing.svelte';
  import { isHolding } from '$lib/ui/held.svelte';
  import { columnOf, rowOf, type Piece } from '../../rules';
  import { DRAWINGS } from '../drawings';

  let { piece, cell }: { piece: Piece; cell?: number } = $props();
</script>

<div
  class="spot"
  data-testid="landing"
  style={cell !== undefined && isHolding()
    ? `opacity:1;transform:translate(${columnOf(cell)}00%,${rowOf(cell)}00%)`
    : ''}
>
  <Drawing svg={DRAWINGS[piece]} />
</div>

<style>
  div {
    /* Not quite 0, from which showing it would rebuild the page's layers. */
    opacity: 0.001;
    will-change: opacity, transform;
  }

  /* Where the board's own drop begins. */
  @media (prefers-reduced-motion: no-preference) {
    div {
      translate: 0 -32%;
    }
  }
</style>
