<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { homeText } from '$lib/i18n/home';
  import Button from '$lib/ui/Button.svelte';
  import playIcon from '$lib/ui/icons/play.svg?raw';
  import Page from '$lib/ui/Page.svelte';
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
      <div class="next" data-testid="next-game">
        <Button look="primary" icon={playIcon} href={next.href} aria-describedby="next-game">
          {next.resumes ? text.resume : text.play}
        </Button>
        <p class="signboard" id="next-game">
          {#if returning}<b>{next.name}</b>{/if}
          <span>{next.detail}</span>
        </p>
      </div>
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

  .next {
    display: grid;
    justify-items: center;
  }

  .next > :global(.button) {
    z-index: 1;
    width: min(100%, 17rem);
    font-size: 1.4rem;
  }

  p {
    margin-top: -3px;
    font-size: 0.8rem;
    text-align: center;
  }

  b + span {
    margin-left: var(--space-1);
    color: var(--gold);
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
