<!-- @component The ways into Merge Village. -->
<script lang="ts">
  import type { Decoded } from '$lib/core/share-code';
  import { mergePagesText } from '$lib/i18n/merge-pages';
  import { address } from '$lib/platform/address';
  import Button from '$lib/ui/Button.svelte';
  import bookIcon from '$lib/ui/icons/book.svg?raw';
  import helpIcon from '$lib/ui/icons/help.svg?raw';
  import playIcon from '$lib/ui/icons/play.svg?raw';
  import PasteLink from '$lib/ui/PasteLink.svelte';
  import { ALL_MODES, LAND_MODES } from '../../content';
  import { unlockedLink } from '../../controller/daily';
  import { GameStore } from '../../controller/game-store.svelte';
  import { decodeGame, encodeGame } from '../../link';
  import { MAIN_MODE, modeAddress, sharedAddress } from '../addresses';
  import LastResults from './LastResults.svelte';
  import ModeTile from './ModeTile.svelte';
  import { useToday } from './today.svelte';

  const text = $derived(mergePagesText());
  const today = useToday();
  const main = new GameStore(MAIN_MODE);
  const friendsLink = $derived(unlockedLink(today()));

  function addressOf(pasted: string): Decoded<string> {
    const game = decodeGame(pasted);
    if (!game.ok) return game;
    const code = encodeGame(game.value);
    return code.ok ? { ok: true, value: sharedAddress(code.value) } : { ok: false, reason: 'invalid' };
  }
</script>

<Button look="primary" icon={playIcon} href={modeAddress(MAIN_MODE)}>
  {main.underWay ? text.resume : text.play}
</Button>
{#if friendsLink}<Button href={sharedAddress(friendsLink)}>{text.friendsLink}</Button>{/if}
<div class="modes">
  {#each ALL_MODES.filter((mode) => !LAND_MODES.includes(mode)) as mode (mode)}<ModeTile
      {mode}
      today={today()}
    />{/each}
</div>
<div class="row">
  <Button icon={helpIcon} href={address('/merge/rules/')}>
    {text.brush.rules}
  </Button>
  <Button icon={bookIcon} href={address('/merge/book/')}>{text.brush.book}</Button>
  <LastResults />
  <PasteLink {addressOf} />
</div>

<style>
  .modes {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(8rem, 40%), 1fr));
    gap: 0.8rem var(--space-2);
    /* Room for the flags. */
    margin-top: 6px;
  }

  .row {
    gap: var(--space-2);
  }

  .row > :global(.button) {
    flex-basis: auto;
    padding-inline: 6px;
    font-size: 0.9rem;
  }

  .row > :global(.quiet) {
    width: 100%;
  }

  /* On a short screen they share one line, which has room for their words alone. */
  @media (max-height: 740px) {
    .row > :global(.button) {
      flex: 1 1 4.5rem;
      font-size: 0.8rem;
    }

    .row > :global(.quiet) {
      flex-basis: 6rem;
      padding-inline: 0;
    }

    .row > :global(.button .drawing) {
      display: none;
    }
  }
</style>
