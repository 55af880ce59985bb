<script lang="ts">
  import '../textarea.css';
  import { settingsText } from '$lib/i18n/settings';
  import { MAX_BACKUP_BYTES, readBackupFile, readBackupText, type BackupResult } from '$lib/save/backup';
  import type { Parts } from '$lib/save/part';
  import Button from '../Button.svelte';
  import Confirm from '../Confirm.svelte';
  import Dialog from '../Dialog.svelte';
  import type { Games } from './summary';
  import RestorePreview from './RestorePreview.svelte';

  interface Props {
    games: Games;
    onrestore: (parts: Parts) => void;
    onclose: () => void;
  }
  let { games, onrestore, onclose }: Props = $props();

  const text = $derived(settingsText().restore);
  let picker = $state<HTMLInputElement>();
  let pasted = $state('');
  let result = $state.raw<BackupResult>();

  async function readChosenFile({
    currentTarget: input,
  }: {
    currentTarget: HTMLInputElement;
  }): Promise<void> {
    const file = input.files?.[0];
    if (file) result = await readBackupFile(file, games.parts);
    // Otherwise choosing the same file again would not be a change.
    input.value = '';
  }
</script>

{#if result?.ok}
  {const backup = $derived(result.backup)}
  <Confirm
    title={text.question}
    action={text.confirm}
    onconfirm={() => onrestore(backup.parts)}
    oncancel={onclose}
  >
    <RestorePreview {backup} {games} />
  </Confirm>
{:else}
  <Dialog title={text.open} {onclose}>
    <input bind:this={picker} type="file" hidden onchange={readChosenFile} />
    <Button onclick={() => picker?.click()}>{text.file}</Button>
    <label>
      {text.paste}
      <textarea rows="3" spellcheck="false" bind:value={pasted} oninput={() => (result = undefined)}
      ></textarea>
    </label>
    <Button onclick={() => (result = readBackupText(pasted, games.parts))}>{text.read}</Button>
    <p class="refusal" role="status">
      {#if result?.reason === 'tooLarge'}{text.tooLarge(MAX_BACKUP_BYTES / 1e6)}{:else if result}{text
          .refusal[result.reason]}{/if}
    </p>
  </Dialog>
{/if}
