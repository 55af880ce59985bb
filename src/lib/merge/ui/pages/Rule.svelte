<!-- @component One card of the rules: a heading, a picture and a line. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { words, children }: { words: readonly string[]; children: Snippet } = $props();
</script>

<section>
  <h2>{words[0]}</h2>
  <div class="card stack">
    {@render children()}
    <p>{words[1]}</p>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    text-align: center;
  }

  .card {
    align-content: space-around;
    padding: 28px var(--space-3) var(--space-3);
  }

  h2 {
    z-index: 1;
    justify-self: center;
    margin-bottom: -18px;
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
