<!-- @component Offers to install, or in a chat app's browser to leave for a real one. -->
<script lang="ts">
  import { noticesText } from '$lib/i18n/notices';
  import { address } from '$lib/platform/address';
  import { install } from '$lib/platform/install-offer.svelte';
  import { SCREENSHOTS } from '$lib/platform/screenshots';
  import { online } from 'svelte/reactivity/window';
  import Button from '../Button.svelte';
  import Dialog from '../Dialog.svelte';
  import closeIcon from '../icons/close.svg?raw';
  import BackupActions from './BackupActions.svelte';
  import Banner from './Banner.svelte';
  import InstallSteps from './InstallSteps.svelte';

  const text = $derived(noticesText().install);
  const words = $derived(install.way === 'inApp' ? text.inApp : { ...text, how: text.title });
  let showingSteps = $state(false);
  /** The screenshots are not precached, and a device may think that it is online when it is not. */
  let unreachable = $state(false);

  function accept(): void {
    unreachable = false;
    if (install.way === 'prompt') install.ask();
    else showingSteps = true;
  }
</script>

<Banner text={words.offer}>
  <Button onclick={accept}>{words.how}</Button>
  <Button look="quiet" icon={closeIcon} aria-label={text.later} onclick={install.decline} />
</Banner>

{#if showingSteps}
  <Dialog title={words.title} onclose={() => (showingSteps = false)}>
    {#if install.way !== 'inApp' && online.current && !unreachable}
      <div class="screenshots">
        {#each SCREENSHOTS.filter(({ width, height }) => width < height) as { file, width, height } (file)}
          <img src={address(`/${file}`)} {width} {height} alt="" onerror={() => (unreachable = true)} />
        {/each}
      </div>
    {/if}
    <InstallSteps />
    <BackupActions />
  </Dialog>
{/if}

<style>
  .screenshots {
    display: flex;
    gap: var(--space-2);
    justify-content: center;
  }

  img {
    width: min(25% - 6px, 13vh);
    height: auto;
    border: var(--outline);
    border-radius: var(--radius-small);
    background: var(--well);
  }
</style>
