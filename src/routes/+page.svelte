<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { homeText } from '$lib/i18n/home';
  import Page from '$lib/ui/Page.svelte';
  import WayIn from '$lib/ui/WayIn.svelte';
  import Doors from './home/Doors.svelte';
  import Homestead from './home/Homestead.svelte';
  import Masthead from './home/Masthead.svelte';
  import { hasPlayed, nextGame } from './home/next-game';
  import Today from './home/Today.svelte';

  const text = $derived(homeText());
  const next = $derived(nextGame());
  /** A first visit is not shown everything at once. */
  const returning = $derived(hasPlayed());
</script>

<Page title={appText().brush.name} ownHeading>
  <div class="home">
    <Masthead />
    <Homestead {returning} />
    <div class="ways">
      <WayIn href={next.href} label={next.resumes ? text.resume : text.play}>
        {#if returning}<b>{next.name}</b>{/if}
        <span>{next.detail}</span>
      </WayIn>
      <Doors />
      {#if returning}<Today />{/if}
    </div>
  </div>
</Page>

<style>
  .home {
    --mark: clamp(52px, min(10 * var(--vh), 20vw), 120px);
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-2);
    margin-bottom: calc(-1 * var(--space-3));
  }

  .ways {
    display: grid;
    grid-template-columns: minmax(0, 28rem);
    gap: clamp(8px, 7vh - 34px, 32px);
    place-content: center;
    padding-bottom: clamp(0px, 12vh - 72px, 40px);
  }

  @media (orientation: landscape) and (min-width: 560px) {
    .home {
      --mark: clamp(44px, 14 * var(--vh), 132px);
      display: grid;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) min(26rem, 52%);
      column-gap: clamp(12px, 3vw, 48px);
    }

    .home > :global(.masthead) {
      grid-column: 1 / -1;
    }

    .ways {
      padding-bottom: 0;
    }
  }

  @media (orientation: landscape) and (min-width: 560px) and (max-height: 559px) {
    .home > :global(.masthead) {
      grid-column: 1;
    }

    .ways {
      grid-area: 1 / 2 / 3;
      gap: clamp(6px, 14vh - 40px, 24px);
    }
  }
</style>
