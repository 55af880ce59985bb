<!-- The 16:10 sheet that a little scene is inked on. It fills the width of its box. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<svg viewBox="0 0 320 200" aria-hidden="true">{@render children()}</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
    fill: none;
    stroke: var(--ink);
    stroke-width: 1.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
