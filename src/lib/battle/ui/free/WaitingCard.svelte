<!-- @component A wait between two deployments, with both armies out of sight. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Side } from '../../rules/engine';
  import Camp from '../deploy/Camp.svelte';

  /** `side` is whose turn comes next. */
  let { side, title, children }: { side: Side; title: string; children: Snippet } = $props();
</script>

<div class="stack">
  <Camp {side} units={5} />
  <h2 class="signboard" tabindex="-1" {@attach (heading) => heading.focus()}>{title}</h2>
  {@render children()}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    width: min(100% - 24px, 360px);
    height: fit-content;
    margin: auto;
    gap: min(2.5cqh, var(--space-4));
    text-align: center;
    animation: fade-in var(--beat);
  }

  h2 {
    padding-block: 6px 10px;
    font-size: 22px;
  }
</style>
