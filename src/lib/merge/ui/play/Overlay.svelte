<!-- @component A sheet over the board, for show only. Inside it, `1em` is a tenth of the board's width. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div class="overlay" aria-hidden="true"><div>{@render children()}</div></div>

<style>
  .overlay {
    container-type: size;
    z-index: 2;
    grid-area: board;
    place-self: center;
    width: var(--board-width);
    height: var(--board);
    pointer-events: none;
    forced-color-adjust: none;
  }

  .overlay > div {
    position: relative;
    height: 100%;
    font-size: 10cqw;
  }
</style>
