<script lang="ts">
  import { noticesText } from '$lib/i18n/notices';
  import { settingsText } from '$lib/i18n/settings';
  import { inAppBrowser } from '$lib/platform/device';
  import { downloadText } from '$lib/platform/share';
  import { discardCopies } from '$lib/save/actions';
  import type { Copy } from '$lib/save/copies';
  import Button from '../Button.svelte';
  import Confirm from '../Confirm.svelte';
  import CopyByHand from '../CopyByHand.svelte';

  let { copies }: { copies: readonly Copy[] } = $props();

  const text = $derived(settingsText().copies);
  let asking = $state(false);
  let byHand = $state(false);

  function exportCopies(): void {
    if (inAppBrowser()) byHand = true;
    else downloadText('hezhan-unreadable.json', JSON.stringify(copies));
  }
</script>

<p class="soft">{text.kept}</p>
<div class="row">
  <Button onclick={exportCopies}>{text.save}</Button>
  <Button onclick={() => (asking = true)}>{text.discard}</Button>
</div>
{#if byHand}<CopyByHand label={noticesText().backup.byHand} text={JSON.stringify(copies)} />{/if}

{#if asking}
  <Confirm
    title={text.question}
    action={text.confirm}
    drastic
    onconfirm={discardCopies}
    oncancel={() => (asking = false)}
  >
    <p>{text.warning}</p>
  </Confirm>
{/if}
