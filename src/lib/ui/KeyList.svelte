<!-- @component A game's keys. They show where there is a mouse, and a screen that has room sets `--keys: flex`. -->
<script lang="ts">
  import { menuText } from '$lib/i18n/menu';

  let { keys, id }: { keys: string[][]; id?: string } = $props();
</script>

<ul {id} class="keys scroll" aria-label={menuText().keys}>
  {#each keys as [key, meaning] (key)}<li><kbd>{key}</kbd> {meaning}</li>{/each}
</ul>

<style>
  ul {
    display: none;
    flex-wrap: wrap;
    gap: 5px var(--space-3);
    justify-content: center;
    padding: var(--space-2) var(--space-3);
    font-size: 13px;
  }

  kbd {
    display: inline-block;
    min-width: 22px;
    padding: 0 var(--space-1);
    border: solid var(--text-soft);
    border-width: 1px 1px 2px;
    border-radius: 5px;
    font: inherit;
    font-weight: 700;
    text-align: center;
  }

  @media (any-hover: hover) {
    ul {
      display: var(--keys, none);
    }
  }
</style>
