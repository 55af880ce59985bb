<!-- @component Names the building that opens something, says how far off it is, and links to its plot. -->
<script lang="ts">
  import { villageText } from '$lib/i18n/village';
  import { PURSE } from '$lib/save/part';
  import { save } from '$lib/save/save.svelte';
  import { buildingById } from './buildings';
  import { BUILT } from './built';
  import { buildingsBefore } from './offers';
  import Signpost from './Signpost.svelte';

  let { id }: { id: string } = $props();

  const text = $derived(villageText());
  const { price } = $derived(buildingById(id)!);
  const { name } = $derived(text.buildings[id]);
  const before = $derived(buildingsBefore(save.read(BUILT), id));
</script>

<Signpost
  {id}
  line={before > 0 ? text.opensLater(name, before) : text.opensWith(name, price)}
  saved={before > 0 ? 0 : save.read(PURSE) / price}
  testid="opens-with"
/>
