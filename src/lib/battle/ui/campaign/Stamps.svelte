<!-- @component What a win stamps beside its seal, one after another: each star, and the feat. -->
<script lang="ts">
  import { playText } from '$lib/i18n/battle-play';
  import Seal from '$lib/ui/Seal.svelte';
  import Stars from '$lib/ui/Stars.svelte';
  import type { Report } from '../../campaign';

  let { report }: { report: Report } = $props();
  const { stars, feat } = $derived(report);
</script>

<div>
  <Stars count={stars} size="0.9em" />
  {#if feat}<span data-testid="feat-seal"><Seal text={playText().brush.feat} tone="pine" /></span>{/if}
</div>

<style>
  div {
    --text-soft: var(--on-pigment);
    display: flex;
    gap: 0.12em;
    align-items: center;
    padding: 0.08em 0.25em;
    border-radius: 1em;
    background: var(--veil);
  }

  span {
    display: flex;
    font-size: 0.6em;
  }

  :global([data-motion='full']) div :global(.stars > :not(.unearned)),
  :global([data-motion='full']) div > span {
    animation: stamp var(--beat) calc(400ms + var(--nth, 0) * 220ms) ease-in backwards;
  }

  div :global(.stars > :nth-child(2)) {
    --nth: 1;
  }

  div :global(.stars > :nth-child(3)) {
    --nth: 2;
  }

  div > span {
    --nth: 3;
  }

  @keyframes stamp {
    from {
      opacity: 0;
      scale: 2.5;
    }
  }
</style>
