<!-- @component One card of the rules: a heading, a picture and a line. -->
<script lang="ts">
  import Ribboned from '$lib/ui/Ribboned.svelte';
  import type { Snippet } from 'svelte';

  let { words, children }: { words: readonly string[]; children: Snippet } = $props();
</script>

<Ribboned title={words[0]} tone="pine">
  <div class="card stack">
    {@render children()}
    <p>{words[1]}</p>
  </div>
</Ribboned>

<style>
  .card {
    align-content: space-around;
    padding: 28px var(--space-3) var(--space-3);
    text-align: center;
  }

  p {
    font-size: 0.92rem;
    text-wrap: balance;
  }
</style>
