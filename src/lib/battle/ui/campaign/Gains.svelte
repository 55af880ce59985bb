<!-- @component What a counted fight earned or cost. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { elementsText } from '$lib/i18n/elements';
  import { grouped } from '$lib/i18n/numbers';
  import Drawing from '$lib/ui/Drawing.svelte';
  import coinIcon from '$lib/ui/icons/coin.svg?raw';
  import Stars from '$lib/ui/Stars.svelte';
  import type { Report } from '../../campaign';
  import { DRAWINGS } from '../../render/drawings';

  let { report }: { report: Report } = $props();
  const { stars, baguaChange, balance, coins } = $derived(report);
</script>

{#if stars > 0}<div class="stars"><Stars count={stars} size="40px" /></div>{/if}
<p>
  <span data-testid="balance" data-value={balance}>
    <Drawing svg={DRAWINGS.bagua} size="26px" label={elementsText().bagua} />
    <b class={{ gain: baguaChange > 0, refusal: baguaChange < 0 }}>
      {baguaChange > 0 ? '+' : baguaChange < 0 ? '−' : '±'}{Math.abs(baguaChange)}
    </b>
    → {grouped(balance)}
  </span>
  {#if coins > 0}
    <span><Drawing svg={coinIcon} size="26px" label={appText().coins} /> <b class="gain">+{coins}</b></span>
  {/if}
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-2);
    justify-content: space-evenly;
    padding: 6px;
    border-radius: var(--radius);
    background: var(--well);
  }

  .gain {
    color: var(--good);
  }

  .stars {
    line-height: 0;
  }

  @media (prefers-reduced-motion: no-preference) {
    .stars {
      animation: pop var(--slow) var(--beat) var(--spring) backwards;
    }
  }

  @keyframes pop {
    from {
      scale: 0;
    }
  }
</style>
