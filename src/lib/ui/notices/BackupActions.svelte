<!-- @component The ways to take a backup: a file, the clipboard, and text to copy by hand. -->
<script lang="ts">
  import { dayOf } from '$lib/core/day';
  import { noticesText } from '$lib/i18n/notices';
  import { inAppBrowser } from '$lib/platform/device';
  import { copyText, downloadText } from '$lib/platform/share';
  import { writeBackup } from '$lib/save/backup';
  import type { Parts } from '$lib/save/part';
  import { hasProgress, progressIn } from '$lib/save/restore';
  import { save } from '$lib/save/save.svelte';
  import Button from '../Button.svelte';
  import CopyByHand from '../CopyByHand.svelte';
  import checkIcon from '../icons/check.svg?raw';
  import OpenInBrowser from '../OpenInBrowser.svelte';

  const text = $derived(noticesText().backup);
  const disabled = $derived(!save.loaded && !hasProgress(save.parts));
  let copy = $state.raw<{ of: Parts; worked: boolean }>();
  const copied = $derived(copy?.worked && copy.of === save.parts);

  const backupOf = (made = dayOf(new Date())): string => writeBackup({ made, parts: progressIn(save.parts) });

  function saveFile(): void {
    const today = dayOf(new Date());
    // A backup made without the stored progress must not take the place of a whole one.
    downloadText(`hezhan-${today}${save.loaded ? '' : '-partial'}.json`, backupOf(today));
  }

  async function copyBackup(): Promise<void> {
    copy = { of: save.parts, worked: await copyText(backupOf()) };
  }
</script>

{#if save.ready && !save.loaded}<p class="refusal">{disabled ? text.nothing : text.partial}</p>{/if}
{#if inAppBrowser()}
  <p class="soft">{text.inApp}</p>
  {#if !disabled}<CopyByHand label={text.byHand} text={backupOf()} />{/if}
  <OpenInBrowser />
{:else}
  <div class="row" aria-live="polite">
    <Button {disabled} onclick={saveFile}>{text.file}</Button>
    <Button {disabled} icon={copied ? checkIcon : undefined} onclick={copyBackup}>
      {copied ? text.copied : text.text}
    </Button>
  </div>
  {#if copy?.worked === false}<CopyByHand label={text.byHand} text={backupOf()} />{/if}
{/if}
