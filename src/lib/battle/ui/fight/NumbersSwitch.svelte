<script lang="ts">
  import { fightText } from '$lib/i18n/battle-fight';
  import Switch from '$lib/ui/Switch.svelte';
  import { changePlayback, playbackOptions } from '../../controller/playback';
</script>

<Switch
  label={fightText().numbers}
  on={playbackOptions().numbers}
  onchange={(numbers) => changePlayback({ numbers })}
/>
