<!-- @component The way into Element War, and the lesser ways that stand beside it. -->
<script lang="ts">
  import { battlePagesText } from '$lib/i18n/battle-pages';
  import { address } from '$lib/platform/address';
  import ruleScroll from '$lib/ui/art/rule-scroll.svg?raw';
  import Drawing from '$lib/ui/Drawing.svelte';
  import lockIcon from '$lib/ui/icons/lock.svg?raw';
  import WayIn from '$lib/ui/WayIn.svelte';
  import Waypoint from '$lib/ui/Waypoint.svelte';
  import { ALL_STARS, isFreeBattleOpen, levelReached, starsEarned } from '../../campaign';
  import { campaignStore } from '../../controller/campaign';
  import { savedCampaign } from '../../controller/parts';
  import { freeAddress, levelAddress, mapAddress } from '../addresses';
  import { levelWords } from '../campaign/words';
  import banners from './art/banners.svg?raw';
  import book from './art/book.svg?raw';
  import milestone from './art/milestone.svg?raw';

  const text = $derived(battlePagesText().start);
  const fight = $derived(campaignStore.underWay);
  const isNew = $derived(!fight && starsEarned(savedCampaign()) === 0);
  const next = $derived(fight?.level ?? levelReached(savedCampaign()));
  const locked = $derived(!isFreeBattleOpen(savedCampaign()));
</script>

<WayIn href={fight ? levelAddress(fight.level) : mapAddress()} label={isNew ? text.play : text.resume}>
  {#if next}
    <span>{battlePagesText().map.level(next)}</span>
    <b>{fight ? battlePagesText().map.underWay : levelWords(next).name}</b>
  {:else}
    <span>{text.map}</span>
    <b>★ {starsEarned(savedCampaign())} / {ALL_STARS}</b>
  {/if}
</WayIn>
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
