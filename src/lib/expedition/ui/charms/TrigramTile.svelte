<!-- @component A trigram's tile, as wide as its box. It is decoration: its button or its caption names it. -->
<script lang="ts">
  import type { Trigram } from '../../rules';
  import { trigramArt } from './trigram-art';

  const { trigram }: { trigram: Trigram } = $props();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- our own drawings, never a player's text -->
<span class="tile" aria-hidden="true">{@html trigramArt(trigram)}</span>

<style>
  .tile,
  .tile > :global(svg) {
    display: block;
    width: 100%;
  }
</style>
