<!-- @component For a result: how near the next building is, and what it opens. A finished village shows nothing. -->
<script lang="ts">
  import { villageText } from '$lib/i18n/village';
  import { PURSE } from '$lib/save/part';
  import { save } from '$lib/save/save.svelte';
  import { BUILT } from './built';
  import { suggested } from './offers';
  import Signpost from './Signpost.svelte';

  const text = $derived(villageText());
  const next = $derived(suggested(save.read(BUILT)));
  const coins = $derived(save.read(PURSE));
</script>

{#if save.ready && next}
  {const { id, price, opens } = $derived(next)}
  {const { name } = $derived(text.buildings[id])}
  <Signpost
    {id}
    line={coins < price ? text.toGo(name, price - coins) : text.canBuild(name)}
    note={text.promises[opens ?? 'neighbour']}
    saved={coins / price}
    testid="next-building"
  />
{/if}
