<script lang="ts">
  import { ALL_STARS, starsEarned } from '$lib/battle/campaign';
  import { campaignStore } from '$lib/battle/controller/campaign';
  import { savedCampaign } from '$lib/battle/controller/parts';
  import CampaignMap from '$lib/battle/ui/pages/CampaignMap.svelte';
  import { battlePagesText } from '$lib/i18n/battle-pages';
  import { address } from '$lib/platform/address';
  import { save } from '$lib/save/save.svelte';
  import Counter from '$lib/ui/Counter.svelte';
  import starIcon from '$lib/ui/icons/star.svg?raw';
  import Page from '$lib/ui/Page.svelte';

  const text = $derived(battlePagesText());
</script>

<Page title={text.brush.levels} back={address('/battle/')}>
  {#snippet corner()}
    <Counter
      icon={starIcon}
      label={text.map.stars(ALL_STARS)}
      value={starsEarned(savedCampaign())}
      testid="stars"
    />
  {/snippet}
  {#if save.ready}<CampaignMap campaign={savedCampaign()} underWay={campaignStore.underWay?.level} />{/if}
</Page>
