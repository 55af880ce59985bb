<!-- @component The strip of grass in a game's menu that its `Waypoint`s stand on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    --waypoint: 50px;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4rem, 1fr));
    gap: var(--space-2) 2px;
    padding-bottom: var(--space-2);
    border-radius: 0 0 var(--radius) var(--radius);
    background: linear-gradient(#0000 34px, var(--scene-grass) 0);
  }
</style>
