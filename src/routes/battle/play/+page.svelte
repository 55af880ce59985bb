<script lang="ts">
  import CampaignPlay from '$lib/battle/ui/campaign/CampaignPlay.svelte';
  import { appText } from '$lib/i18n/app';
  import { save } from '$lib/save/save.svelte';
  import Title from '$lib/ui/Title.svelte';
</script>

{#if save.ready}
  <CampaignPlay />
{:else}
  <Title title={appText().brush.battle} />
{/if}
