<script lang="ts">
  import { isFreeBattleOpen } from '$lib/battle/campaign';
  import { savedCampaign } from '$lib/battle/controller/parts';
  import FreePlay from '$lib/battle/ui/free/FreePlay.svelte';
  import { freeText } from '$lib/i18n/battle-free';
  import { playText } from '$lib/i18n/battle-play';
  import { address } from '$lib/platform/address';
  import { save } from '$lib/save/save.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import Title from '$lib/ui/Title.svelte';
</script>

{#if !save.ready}
  <Title title={freeText().brush.title} />
{:else if isFreeBattleOpen(savedCampaign())}
  <FreePlay />
{:else}
  <Problem message={freeText().locked}>
    <Button look="primary" href={address('/battle/levels/')}>{playText().map}</Button>
  </Problem>
{/if}
