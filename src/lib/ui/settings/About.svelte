<script lang="ts">
  import { version } from '$app/environment';
  import { noticesText } from '$lib/i18n/notices';
  import { settingsText } from '$lib/i18n/settings';
  import { address } from '$lib/platform/address';
  import { install } from '$lib/platform/install-offer.svelte';
  import { checkOffline, updates } from '$lib/platform/updates.svelte';
  import { onMount } from 'svelte';
  import Button from '../Button.svelte';
  import Drawing from '../Drawing.svelte';
  import checkIcon from '../icons/check.svg?raw';
  import warningIcon from '../icons/warning.svg?raw';
  import InstallSteps from '../notices/InstallSteps.svelte';

  const text = $derived(settingsText());

  onMount(checkOffline);
</script>

<section class="card stack">
  <h2 class="signboard">{text.about}</h2>
  <p class="soft" data-testid="version">{text.version(version)}</p>
  <p data-testid="offline" data-state={updates.offline}>
    <Drawing svg={updates.offline === 'ready' ? checkIcon : warningIcon} size="22px" />
    {text.offline[updates.offline === 'unsupported' && install.way === 'inApp' ? 'inApp' : updates.offline]}
  </p>
  {#if install.persisted}<p><Drawing svg={checkIcon} size="22px" />{text.persisted}</p>{/if}
  {#if install.way === 'ios' || install.way === 'menu'}<h3>{noticesText().install.title}</h3>{/if}
  <InstallSteps />
  <Button look="quiet" href={address('/notices.txt')} rel="external" target="_blank">{text.notices}</Button>
</section>

<style>
  p {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }
</style>
