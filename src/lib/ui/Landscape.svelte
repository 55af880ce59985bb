<!-- @component The backdrop of every screen. Each cliff hangs on its own edge, so any window shape is framed. -->
<script lang="ts">
  import landscape from './landscape.svg?raw';
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -->
<div aria-hidden="true">{@html landscape}</div>

<style>
  div > :global(svg) {
    position: fixed;
    inset: 0;
    z-index: -1;
    width: 100%;
    height: 100vh;
    animation: fade-in var(--slow);
  }

  div :global(svg svg) {
    overflow: visible;
  }

  /* Between a game's panels they would show only as stray marks, and one sun is enough. */
  :global([data-playing]) div :global(:is(.sun, .birds, .lantern)),
  :global([data-own-sun]) div :global(.sun) {
    display: none;
  }
</style>
