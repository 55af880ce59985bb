<!-- @component One heading of the help, over as many columns as fit. -->
<script lang="ts">
  import Ribboned from '$lib/ui/Ribboned.svelte';
  import type { Snippet } from 'svelte';

  /** `least` is the narrowest that a column may be. */
  let { title, least, children }: { title: string; least: string; children: Snippet } = $props();
</script>

<Ribboned {title} tone="indigo">
  <div class="card" style:--least={least}>{@render children()}</div>
</Ribboned>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(var(--least), 100%), 1fr));
    gap: var(--space-3) var(--space-4);
    padding-top: 28px;
  }
</style>
