<!-- @component Keeps the app installed, offline and up to date, and says what needs saying above any screen. -->
<script lang="ts">
  import { page } from '$app/state';
  import { appText } from '$lib/i18n/app';
  import { noticesText } from '$lib/i18n/notices';
  import { address } from '$lib/platform/address';
  import { install, useInstall } from '$lib/platform/install-offer.svelte';
  import { uncaughtError } from '$lib/platform/errors.svelte';
  import { updates, useServiceWorker } from '$lib/platform/updates.svelte';
  import { COPIES } from '$lib/save/copies';
  import { save } from '$lib/save/save.svelte';
  import Button from '../Button.svelte';
  import closeIcon from '../icons/close.svg?raw';
  import Banner from './Banner.svelte';
  import InstallOffer from './InstallOffer.svelte';
  import Recovered from './Recovered.svelte';
  import SaveAlert from './SaveAlert.svelte';

  useServiceWorker();
  useInstall();

  const update = $derived(noticesText().update);
  const damage = $derived(save.read(COPIES).filter(({ cause, seen }) => cause === 'damaged' && !seen));
</script>

{#if save.trouble}<SaveAlert trouble={save.trouble} />{/if}

{#if uncaughtError.happened}
  <Banner text={appText().unexpected}>
    <Button href={address('/')} rel={save.unsaved ? undefined : 'external'}>
      {appText().home}
    </Button>
    <Button
      look="quiet"
      icon={closeIcon}
      aria-label={appText().close}
      onclick={() => (uncaughtError.happened = false)}
    />
  </Banner>
{:else if updates.offered}
  <Banner text={update.ready}>
    <Button onclick={updates.accept}>{update.accept}</Button>
    <Button look="quiet" icon={closeIcon} aria-label={update.later} onclick={updates.postpone} />
  </Banner>
{:else if install.worthOffering && page.route.id === '/'}
  <!-- It waits for the calm of the home screen. -->
  <InstallOffer />
{/if}

{#if damage.length > 0}<Recovered copies={damage} />{/if}
