<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { changeSettings, settings } from '$lib/save/settings';
  import Switch from './Switch.svelte';
</script>

<div>
  {#each ['music', 'effects', 'vibration'] as const as name (name)}
    <Switch label={appText()[name]} on={settings()[name]} onchange={(on) => changeSettings({ [name]: on })} />
  {/each}
</div>
