<script lang="ts">
  import { fightText } from '$lib/i18n/battle-fight';
  import { save } from '$lib/save/save.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import { PLAYBACK } from '../../controller/parts';
</script>

<Switch
  label={fightText().numbers}
  on={save.read(PLAYBACK).numbers}
  onchange={(numbers) => save.update(PLAYBACK, (saved) => ({ ...saved, numbers }))}
/>
