<!-- @component One card of the rules: a heading, a picture and a line. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { words, children }: { words: readonly string[]; children: Snippet } = $props();
</script>

<section class="card stack">
  <h2>{words[0]}</h2>
  {@render children()}
  <p>{words[1]}</p>
</section>

<style>
  section {
    align-content: space-between;
    margin-top: var(--space-4);
    padding: 0 var(--space-3) var(--space-3);
    text-align: center;
  }

  h2 {
    justify-self: center;
    margin-top: -16px;
    padding: var(--space-1) var(--space-4);
    border: var(--outline);
    border-radius: var(--radius-small);
    background: var(--pine);
    color: var(--on-pigment);
    font-size: 1.05rem;
  }

  p {
    font-size: 0.92rem;
    text-wrap: balance;
  }
</style>
