<!-- @component The ways into Element War. -->
<script lang="ts">
  import type { Decoded } from '$lib/core/share-code';
  import { battlePagesText } from '$lib/i18n/battle-pages';
  import { address } from '$lib/platform/address';
  import Button from '$lib/ui/Button.svelte';
  import bookIcon from '$lib/ui/icons/book.svg?raw';
  import helpIcon from '$lib/ui/icons/help.svg?raw';
  import lockIcon from '$lib/ui/icons/lock.svg?raw';
  import playIcon from '$lib/ui/icons/play.svg?raw';
  import PasteLink from '$lib/ui/PasteLink.svelte';
  import { isFreeBattleOpen, starsEarned } from '../../campaign';
  import { campaignStore } from '../../controller/campaign';
  import { savedCampaign } from '../../controller/parts';
  import { DRAWINGS } from '../../stage/drawings';
  import { freeAddress, levelAddress, mapAddress, sharedAddress } from '../addresses';

  const text = $derived(battlePagesText().start);
  const fight = $derived(campaignStore.underWay);
  const isNew = $derived(!fight && starsEarned(savedCampaign()) === 0);
  const locked = $derived(!isFreeBattleOpen(savedCampaign()));

  async function addressOf(pasted: string): Promise<Decoded<string>> {
    const { readBattleCode, writeBattleCode } = await import('../../link');
    const found = readBattleCode(pasted);
    return found.ok ? { ok: true, value: sharedAddress(writeBattleCode(found.value)) } : found;
  }
</script>

<div class="row">
  {#if fight}
    <Button look="primary" icon={playIcon} href={levelAddress(fight.level)}>
      {text.resume}
    </Button>
  {/if}
  <Button look={fight ? 'plain' : 'primary'} icon={fight ? undefined : playIcon} href={mapAddress()}>
    {isNew ? text.play : text.levels}
  </Button>
</div>
<!-- Two branches, or hydration would keep the prerendered lock. -->
{#if locked}
  <Button class="locked" icon={lockIcon} href={freeAddress()}>
    <span>{text.free}<small>{text.freeLocked}</small></span>
  </Button>
{:else}
  <Button icon={DRAWINGS.bagua} href={freeAddress()}>{text.free}</Button>
{/if}
<div class="row lesser">
  <Button icon={helpIcon} href={address('/battle/help/')}>{text.help}</Button>
  <Button icon={bookIcon} href={address('/battle/story/')}>{text.story}</Button>
</div>
<PasteLink {addressOf} />

<style>
  .row {
    gap: var(--space-2);
  }

  .row > :global(.button) {
    flex-basis: auto;
    gap: var(--space-1);
    padding-inline: 6px;
  }

  .lesser {
    font-size: 0.9em;
  }

  small {
    display: block;
    font-weight: 400;
  }

  .row + :global(.button.locked) {
    border: 2px dashed var(--faint);
    background: var(--well);
    box-shadow: none;
    color: var(--text-soft);
  }
</style>
