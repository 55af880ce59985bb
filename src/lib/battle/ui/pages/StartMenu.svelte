<!-- @component The way into Element War, and the lesser ways that stand beside it. -->
<script lang="ts">
  import { battlePagesText } from '$lib/i18n/battle-pages';
  import { address } from '$lib/platform/address';
  import ruleScroll from '$lib/ui/art/rule-scroll.svg?raw';
  import Button from '$lib/ui/Button.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import lockIcon from '$lib/ui/icons/lock.svg?raw';
  import playIcon from '$lib/ui/icons/play.svg?raw';
  import Waypoint from '$lib/ui/Waypoint.svelte';
  import { isFreeBattleOpen, starsEarned } from '../../campaign';
  import { campaignStore } from '../../controller/campaign';
  import { savedCampaign } from '../../controller/parts';
  import { freeAddress, levelAddress, mapAddress } from '../addresses';
  import banners from './art/banners.svg?raw';
  import book from './art/book.svg?raw';
  import milestone from './art/milestone.svg?raw';

  const text = $derived(battlePagesText().start);
  const fight = $derived(campaignStore.underWay);
  const isNew = $derived(!fight && starsEarned(savedCampaign()) === 0);
  const locked = $derived(!isFreeBattleOpen(savedCampaign()));
</script>

<Button look="primary" icon={playIcon} href={fight ? levelAddress(fight.level) : mapAddress()}>
  {fight ? text.resume : isNew ? text.play : text.onward}
</Button>
<nav aria-label={text.ways}>
  {#if fight}<Waypoint drawing={milestone} name={text.map} href={mapAddress()} />{/if}
  {#if locked}
    <Waypoint drawing={banners} name={text.free} href={freeAddress()}>
      <span class="lock"><Drawing svg={lockIcon} size="1.1em" />{text.freeLocked}</span>
    </Waypoint>
  {:else}
    <Waypoint drawing={banners} name={text.free} href={freeAddress()} />
  {/if}
  <Waypoint drawing={ruleScroll} name={text.help} href={address('/battle/help/')} />
  <Waypoint drawing={book} name={text.story} href={address('/battle/story/')} />
</nav>

<style>
  nav {
    --waypoint: 60px;
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    align-items: start;
    justify-content: space-evenly;
  }

  .lock {
    display: flex;
    gap: 2px;
    align-items: center;
  }
</style>
