<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { homeText } from '$lib/i18n/home';
  import { address } from '$lib/platform/address';
  import Button from '$lib/ui/Button.svelte';
  import playIcon from '$lib/ui/icons/play.svg?raw';
  import Page from '$lib/ui/Page.svelte';
  import { NextBuilding } from '$lib/village';
  import Doors from './home/Doors.svelte';
  import Masthead from './home/Masthead.svelte';
  import { hasPlayed, nextGame } from './home/next-game';
  import Today from './home/Today.svelte';
  import OwnVillage from './village/OwnVillage.svelte';

  const text = $derived(homeText());
  const next = $derived(nextGame());
  /** A first visit is not shown everything at once. */
  const returning = $derived(hasPlayed());
</script>

<Page title={appText().brush.name} ownHeading>
  <div class="home">
    <Masthead />
    <div class="village">
      <div class="room">
        <a href={address('/village/')} aria-label={text.village}><OwnVillage /></a>
        {#if returning}<div class="sign"><NextBuilding /></div>{/if}
      </div>
    </div>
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

  /* The village takes the height that the rest leaves, so that nothing scrolls. */
  .village {
    container-type: size;
    position: relative;
    flex: 1 1 0;
    min-height: 110px;
  }

  .room {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-content: center;
    justify-items: center;
  }

  .room > a {
    width: min(100cqw, (100cqh - 24px) * 1.6);
    border-radius: var(--radius-large);
  }

  .sign {
    z-index: 1;
    margin-top: -26px;
  }

  .sign > :global(a) {
    padding-inline: var(--space-2) var(--space-3);
    border: var(--outline);
    background: var(--card);
    box-shadow: 0 3px 0 var(--shadow);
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
  }
</style>
