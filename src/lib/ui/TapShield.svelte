<!-- @component Takes the second tap of a double tap. A modal dialog lies over all else, so each holds one too. -->
<script lang="ts">
  import { shieldedPlace } from './tap-shield.svelte';

  const place = $derived(shieldedPlace());

  /** Never removed: a finger that came down on the shield may lift after it has gone, and must not click then. */
  function swallow(shield: HTMLElement): void {
    for (const type of ['touchend', 'mousedown'])
      shield.addEventListener(type, (event) => event.cancelable && event.preventDefault());
  }
</script>

{#if place}
  <div
    data-shield
    style:translate="{place.left}px {place.top}px"
    style:width="{place.width}px"
    style:height="{place.height}px"
    {@attach swallow}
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
