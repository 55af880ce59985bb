<script lang="ts">
  import { ALL_STARS, starsEarned } from '$lib/battle/campaign';
  import { savedCampaign } from '$lib/battle/controller/parts';
  import BattleDiorama from '$lib/battle/ui/BattleDiorama.svelte';
  import { appText } from '$lib/i18n/app';
  import { homeText } from '$lib/i18n/home';
  import { bestScore, piecesMade } from '$lib/merge/controller/parts';
  import { ALL_PIECES } from '$lib/merge/content';
  import Village from '$lib/merge/ui/Village.svelte';
  import { address } from '$lib/platform/address';
  import bookIcon from '$lib/ui/icons/book.svg?raw';
  import starIcon from '$lib/ui/icons/star.svg?raw';
  import Page from '$lib/ui/Page.svelte';
  import Door from './Door.svelte';
  import Masthead from './Masthead.svelte';

  const text = $derived(homeText());
  const names = $derived(appText().brush);
  const made = $derived(piecesMade());
  const best = $derived(bestScore('classic'));
</script>

<Page title={names.name} ownHeading>
  <div class="home">
    <Masthead />
    <div class="doors">
      <Door
        href={address('/merge/')}
        name={names.merge}
        line={text.merge}
        progress={{
          icon: bookIcon,
          label: text.pieces,
          count: made.length,
          of: Object.keys(ALL_PIECES).length,
          note: best ? text.best(best) : '',
        }}
      >
        <!-- Hydration keeps prerendered drawings as they are, unless it finds itself in another branch. -->
        {#if made.length > 0}<Village {made} />{:else}<Village made={[]} />{/if}
      </Door>
      <Door
        href={address('/battle/')}
        name={names.battle}
        line={text.battle}
        progress={{ icon: starIcon, label: text.stars, count: starsEarned(savedCampaign()), of: ALL_STARS }}
      >
        <BattleDiorama />
      </Door>
    </div>
  </div>
</Page>

<style>
  /* The mark and the scenes share the height that the signboards leave, so that nothing scrolls. */
  .home {
    --mark: clamp(52px, min(11 * var(--vh), 20vw), 120px);
    --scene: max(170px, 63 * var(--vh) - 158px - var(--notice, 0px));
    display: flex;
    flex: 1;
    flex-direction: column;
    margin-bottom: calc(-1 * var(--space-4));
  }

  :global(.banner ~ main) .home {
    --notice: 48px;
  }

  .doors {
    display: grid;
    flex: 1;
    grid-auto-columns: minmax(0, 1fr);
    gap: var(--space-1) var(--space-5);
    align-content: space-evenly;
  }

  @media (orientation: landscape) and (min-width: 560px) {
    .home {
      --mark: clamp(52px, 15 * var(--vh), 132px);
      --scene: max(170px, 130 * var(--vh) - 196px - 2 * var(--notice, 0px));
    }

    .doors {
      grid-auto-flow: column;
    }
  }

  @media (min-width: 900px) and (min-height: 700px) {
    .doors {
      font-size: 1.2rem;
    }
  }
</style>
