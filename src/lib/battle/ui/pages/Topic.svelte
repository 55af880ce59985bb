<!-- @component One heading of the help, over as many columns as fit. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `least` is the narrowest that a column may be. */
  let { title, least, children }: { title: string; least: string; children: Snippet } = $props();
</script>

<section>
  <h2>{title}</h2>
  <div class="card" style:--least={least}>{@render children()}</div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
  }

  h2 {
    width: fit-content;
    z-index: 1;
    margin: 0 auto -16px;
    padding: var(--space-1) var(--space-4);
    border: var(--outline);
    border-radius: var(--radius-small);
    background: var(--indigo);
    color: var(--on-pigment);
    font-size: 1.05rem;
    text-align: center;
    overflow-wrap: anywhere;
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(var(--least), 100%), 1fr));
    gap: var(--space-3) var(--space-4);
    padding-top: 28px;
  }
</style>
