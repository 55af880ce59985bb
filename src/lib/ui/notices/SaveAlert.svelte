<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { noticesText } from '$lib/i18n/notices';
  import type { SaveProblem } from '$lib/save/store';
  import { save } from '$lib/save/save.svelte';
  import Button from '../Button.svelte';
  import Dialog from '../Dialog.svelte';
  import BackupActions from './BackupActions.svelte';
  import Banner from './Banner.svelte';

  let { trouble }: { trouble: SaveProblem } = $props();
  const text = $derived(noticesText());
  let open = $state(false);
</script>

<Banner urgent text={text.trouble[trouble]}>
  <Button onclick={() => (open = true)}>{trouble === 'newer' ? text.choose : text.backUp}</Button>
</Banner>

{#if open}
  <Dialog title={appText().notSaving} onclose={() => (open = false)}>
    <p>{text.advice[trouble]}</p>
    <BackupActions />
    {#if trouble === 'newer'}<Button onclick={save.replaceNewer}>{text.carryOn}</Button>{/if}
  </Dialog>
{/if}
