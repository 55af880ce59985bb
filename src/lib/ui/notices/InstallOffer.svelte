<script lang="ts">
  import { noticesText } from '$lib/i18n/notices';
  import { install } from '$lib/platform/install.svelte';
  import Button from '../Button.svelte';
  import Dialog from '../Dialog.svelte';
  import closeIcon from '../icons/close.svg?raw';
  import BackupActions from './BackupActions.svelte';
  import Banner from './Banner.svelte';
  import InstallSteps from './InstallSteps.svelte';

  const text = $derived(noticesText().install);
  let showingSteps = $state(false);
</script>

<Banner text={text.offer}>
  <Button onclick={() => (install.way === 'prompt' ? install.ask() : (showingSteps = true))}>
    {text.title}
  </Button>
  <Button look="quiet" icon={closeIcon} aria-label={text.later} onclick={install.decline} />
</Banner>

{#if showingSteps}
  <Dialog title={text.title} onclose={() => (showingSteps = false)}>
    <InstallSteps />
    <BackupActions />
  </Dialog>
{/if}
