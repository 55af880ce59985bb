<!-- @component The backdrop of every screen. Each cliff hangs on its own edge, so any window shape is framed. -->
<script lang="ts">
  import { browser } from '$app/environment';
  import { loadWhen } from '$lib/platform/load-when.svelte';
  import prerendered from './landscape.svg?raw';

  // A prerendered page has the drawing already, and hydration leaves it be. Only the others fetch it.
  let host: HTMLElement;
  const fetched = loadWhen(
    () => !host.firstElementChild,
    () => import('./landscape.svg?raw'),
  );
</script>

<div bind:this={host} aria-hidden="true">
  <!-- svelte-ignore hydration_html_changed -->
  <!-- eslint-disable-next-line svelte/no-at-html-tags -->
  {@html browser ? (fetched.value?.default ?? ' ') : prerendered}
</div>

<style>
  div > :global(svg) {
    position: fixed;
    inset: 0;
    z-index: -1;
    width: 100%;
    height: 100lvh;
  }

  div :global(svg svg) {
    overflow: visible;
  }

  /* Between a game's panels they would show only as stray marks. */
  :global(body:has(.play-screen) :is(.sun, .birds, .lantern)) {
    display: none;
  }
</style>
