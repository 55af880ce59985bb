<!-- @component A section of a help page: its heading on a ribbon, over the top edge of the card inside. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, tone, children }: { title: string; tone: 'indigo' | 'pine'; children: Snippet } = $props();
</script>

<section>
  <h2 style:background="var(--{tone})">{title}</h2>
  {@render children()}
</section>

<style>
  section {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
  }

  h2 {
    z-index: 1;
    justify-self: center;
    margin-bottom: -17px;
    padding: var(--space-1) var(--space-4);
    border: var(--outline);
    border-radius: var(--radius-small);
    color: var(--on-pigment);
    font-size: 1.15rem;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
