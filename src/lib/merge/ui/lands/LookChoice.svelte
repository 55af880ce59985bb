<!-- @component The meadow's looks that the village has opened. With none, it shows nothing. -->
<script lang="ts">
  import { landsText } from '$lib/i18n/lands';
  import Choice from '$lib/ui/Choice.svelte';
  import { isBuilt } from '$lib/village';
  import { LOOKS } from '../../content/lands';
  import { chooseLook, chosenLook } from '../../controller/places';

  const PLAIN = 'meadow';

  const { label, names } = $derived(landsText().look);
  const opened = $derived(Object.keys(LOOKS).filter((look) => isBuilt(LOOKS[look].opensWith)));
</script>

{#if opened.length > 0}
  <Choice
    {label}
    options={[PLAIN, ...opened].map((value) => ({ value, label: names[value] }))}
    value={chosenLook() ?? PLAIN}
    onchange={(look) => chooseLook(look === PLAIN ? null : look)}
  />
{/if}
