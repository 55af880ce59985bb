<!-- @component What a counted fight earned or cost. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { playText } from '$lib/i18n/battle-play';
  import { elementsText } from '$lib/i18n/elements';
  import { grouped } from '$lib/i18n/numbers';
  import Drawing from '$lib/ui/Drawing.svelte';
  import coinIcon from '$lib/ui/icons/coin.svg?raw';
  import Stars from '$lib/ui/Stars.svelte';
  import type { Level, Report } from '../../campaign';
  import { DRAWINGS } from '../../stage/drawings';
  import StarGoal from './StarGoal.svelte';

  /** `isPast` is whether the chapter's bagua has changed since. */
  let { report, level, isPast }: { report: Report; level: Level; isPast: boolean } = $props();
  const { stars, baguaChange, balance, coins } = $derived(report);
  const label = $derived.by(() => {
    if (isPast) return playText().baguaThen(baguaChange ? balance : undefined);
    return baguaChange ? playText().baguaNow(balance) : elementsText().bagua;
  });
</script>

{#if stars > 0}<div class="stars"><Stars count={stars} size="40px" /></div>{/if}
{#if stars > 0 && stars <= level.starsUnder.length}
  <small class="soft" data-testid="next-star">
    {playText().nextStar}<StarGoal {level} stars={stars + 1} />
  </small>
{/if}
<p>
  <span data-testid="balance" data-value={balance}>
    <b class={{ gain: baguaChange > 0, loss: baguaChange < 0 }}>
      <Drawing svg={DRAWINGS.bagua} size="1.1em" />
      {baguaChange ? `${baguaChange > 0 ? '+' : '−'}${Math.abs(baguaChange)}` : grouped(balance)}
    </b>
    <small>{label}</small>
  </span>
  {#if coins > 0}
    <span>
      <b class="gain"><Drawing svg={coinIcon} size="1.1em" /> +{coins}</b>
      <small>{appText().coins}</small>
    </span>
  {/if}
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    line-height: 1.15;
  }

  span {
    display: grid;
    flex: 1 1 auto;
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    background: var(--well);
  }

  b {
    display: flex;
    gap: 0.2em;
    align-items: center;
    justify-content: center;
    font-size: 1.55em;
  }

  .loss {
    color: var(--accent);
  }

  .soft {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.4em;
    justify-content: center;
  }

  .gain {
    color: var(--good);
  }

  .stars {
    line-height: 0;
  }

  :global([data-motion='full']) .stars {
    animation: pop var(--slow) var(--beat) var(--spring) backwards;
  }

  @keyframes pop {
    from {
      scale: 0;
    }
  }
</style>
