<script lang="ts">
  import { page } from '$app/state';
  import { villageText } from '$lib/i18n/village';
  import { address, paramOf } from '$lib/platform/address';
  import { save } from '$lib/save/save.svelte';
  import PlayScreen from '$lib/ui/PlayScreen.svelte';
  import VillageScreen from '$lib/village/screen/VillageScreen.svelte';
  import { useMonuments } from './monuments.svelte';
  import { openings } from './openings';

  const monuments = useMonuments({ unearned: true });
</script>

<PlayScreen title={villageText().brush.title} tune="village">
  {#if save.ready}
    <VillageScreen
      openings={openings()}
      monuments={monuments()}
      earnAt={address('/merge/play/')}
      plot={paramOf(page.url, 'plot')}
    />
  {/if}
</PlayScreen>
