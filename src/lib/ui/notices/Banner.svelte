<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `children` are its buttons. */
  let { text, urgent = false, children }: { text: string; urgent?: boolean; children?: Snippet } = $props();
</script>

<div class={['banner', { urgent }]} role={urgent ? 'alert' : 'status'}>
  <p>{text}</p>
  {@render children?.()}
</div>

<style>
  .banner {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    justify-content: center;
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
    border-bottom: var(--outline);
    background: var(--card);
    /* It may stand over a play screen, which has no room for larger text. */
    font-size: 14px;
    font-weight: 600;
    line-height: 1.2;
  }

  p {
    margin-right: var(--space-2);
    text-wrap: balance;
    /* Chinese breaks at its punctuation, where it can. */
    word-break: keep-all;
    overflow-wrap: anywhere;
  }

  .urgent {
    background: var(--gold);
    color: var(--ink);
  }

  .banner > :global(.button) {
    flex: none;
    min-height: var(--touch);
  }
</style>
