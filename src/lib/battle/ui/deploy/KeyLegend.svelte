<!-- @component The keyboard's controls: seen where there is room, and always read with the arena. -->
<script lang="ts">
  import { playText } from '$lib/i18n/battle-play';

  let { kinds }: { kinds: number } = $props();
</script>

<p id="deploy-keys">
  {#each playText().keys(kinds) as [key, meaning] (key)}<span><kbd>{key}</kbd> {meaning}</span>{/each}
</p>

<style>
  p {
    display: none;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-3);
    justify-content: center;
    grid-column: 1 / -1;
    padding: var(--space-1);
    border-radius: var(--radius-small);
    background: var(--paper);
    font-size: 13px;
  }

  kbd {
    padding: 0 var(--space-1);
    border: 1px solid var(--text-soft);
    border-radius: 4px;
    font: inherit;
    font-weight: 700;
  }

  @container panel (min-height: 500px) {
    p {
      display: flex;
    }
  }
</style>
