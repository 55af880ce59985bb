<!--
@component A fight's seal, and beside it what was won. It falls on the floor, and then withdraws to the far rim, as the
survivors may stand anywhere. `--grown` is how much larger it falls.
-->
<script lang="ts">
  import Seal from '$lib/ui/Seal.svelte';
  import type { ComponentProps, Snippet } from 'svelte';

  const { text, tone, children }: ComponentProps<typeof Seal> & { children?: Snippet } = $props();
</script>

<div data-testid="stage-seal" aria-hidden="true"><Seal {text} {tone} />{@render children?.()}</div>

<style>
  div {
    position: absolute;
    inset: -0.85em 0 auto;
    display: flex;
    gap: 0.2em;
    align-items: center;
    justify-content: center;
    width: max-content;
    margin-inline: auto;
    font-size: max(17px, min(7.5cqw, 4.6cqh));
    line-height: 1;
    pointer-events: none;
  }

  /* It waits for the last star to be stamped. */
  :global([data-motion='full']) div {
    animation: withdraw var(--slow) 1.4s ease-in-out backwards;
  }

  @keyframes withdraw {
    from {
      translate: 0 3em;
      scale: var(--grown, 1.9);
    }
  }
</style>
