<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { noticesText } from '$lib/i18n/notices';
  import { address } from '$lib/platform/address';
  import { mishap } from '$lib/platform/mishaps.svelte';
  import { updates } from '$lib/platform/updates.svelte';
  import { save } from '$lib/save/save.svelte';
  import Button from '../Button.svelte';
  import closeIcon from '../icons/close.svg?raw';
  import Banner from './Banner.svelte';
  import { bannerDue, unreportedDamage } from './due';
  import InstallOffer from './InstallOffer.svelte';
  import Recovered from './Recovered.svelte';
  import SaveAlert from './SaveAlert.svelte';

  const update = $derived(noticesText().update);
  const banner = $derived(bannerDue());
  const damage = $derived(unreportedDamage());
</script>

{#if save.trouble}<SaveAlert trouble={save.trouble} />{/if}

{#if banner === 'mishap'}
  <Banner text={appText().unexpected}>
    <Button href={address('/')} rel={save.unsaved ? undefined : 'external'}>
      {appText().home}
    </Button>
    <Button
      look="quiet"
      icon={closeIcon}
      aria-label={appText().close}
      onclick={() => (mishap.happened = false)}
    />
  </Banner>
{:else if banner === 'update'}
  <Banner text={update.ready}>
    <Button onclick={updates.accept}>{update.accept}</Button>
    <Button look="quiet" icon={closeIcon} aria-label={update.later} onclick={updates.postpone} />
  </Banner>
{:else if banner === 'install'}
  <InstallOffer />
{/if}

{#if damage.length > 0}<Recovered copies={damage} />{/if}
