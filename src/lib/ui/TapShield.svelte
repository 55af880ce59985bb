<!-- @component Keeps a second tap from lighting or focusing what is under it. A modal dialog holds one of its own. -->
<script lang="ts">
  import { shieldedPlace } from './tap-shield.svelte';

  const place = $derived(shieldedPlace());
</script>

{#if place}
  <div
    data-shield
    role="presentation"
    style:translate="{place.left}px {place.top}px"
    style:width="{place.width}px"
    style:height="{place.height}px"
    onmousedown={(event) => event.preventDefault()}
  ></div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 1000;
    top: 0;
    left: 0;
    contain: strict;
    cursor: pointer;
  }
</style>
