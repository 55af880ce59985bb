<script lang="ts">
  import { settingsText } from '$lib/i18n/settings';
  import { eraseProgress, restoreBackup, switchBackTo } from '$lib/save/actions';
  import { COPIES } from '$lib/save/copies';
  import { REPLACED_SAVES } from '$lib/save/restore';
  import { save } from '$lib/save/save.svelte';
  import Button from '../Button.svelte';
  import Confirm from '../Confirm.svelte';
  import trashIcon from '../icons/trash.svg?raw';
  import BackupActions from '../notices/BackupActions.svelte';
  import ReplacedSaves from './ReplacedSaves.svelte';
  import RestoreDialog from './RestoreDialog.svelte';
  import type { Games } from './summary';
  import UnreadableData from './UnreadableData.svelte';

  let { games }: { games: Games } = $props();

  const text = $derived(settingsText());
  const copies = $derived(save.read(COPIES));
  const replaced = $derived(save.read(REPLACED_SAVES));
  let dialog = $state<'restore' | 'erase'>();
  let last = $state<{ action: keyof typeof text.done; saved: boolean }>();

  // An action is reported as done only once it is in storage.
  $effect(() => {
    if (last && !save.unsaved) last.saved = true;
  });

  function apply(action: keyof typeof text.done, act: () => void): void {
    act();
    dialog = undefined;
    last = { action, saved: false };
  }

  const status = $derived(
    last?.saved ? text.done[last.action] : last && save.trouble ? text.notYetSaved : '',
  );
</script>

<section class="card stack">
  <h2 class="signboard">{text.progress}</h2>
  <p class="soft">{text.livesHere}</p>
  <BackupActions />
  <Button onclick={() => (dialog = 'restore')}>{text.restore.open}</Button>
  <p class={!last ? 'unseen' : last.saved ? 'done' : 'refusal'} role="status">{status}</p>
  {#if replaced.length > 0}<ReplacedSaves
      saves={replaced}
      {games}
      onswitch={(id) => apply('switched', () => switchBackTo(id))}
    />{/if}
  {#if copies.length > 0}<UnreadableData {copies} />{/if}
  <Button look="quiet" icon={trashIcon} onclick={() => (dialog = 'erase')}>{text.erase.open}</Button>
</section>

{#if dialog === 'restore'}
  <RestoreDialog
    {games}
    onrestore={(parts) => apply('restored', () => restoreBackup(parts, games.parts))}
    onclose={() => (dialog = undefined)}
  />
{:else if dialog === 'erase'}
  <Confirm
    title={text.erase.question}
    action={text.erase.confirm}
    drastic
    onconfirm={() => apply('erased', eraseProgress)}
    oncancel={() => (dialog = undefined)}
  >
    <p>{text.erase.warning}</p>
    {#if replaced.length > 0}<p>{text.erase.replacedToo(replaced.length)}</p>{/if}
    {#if copies.length > 0}<p>{text.erase.copiesToo}</p>{/if}
  </Confirm>
{/if}

<style>
  /* It keeps its line while the write is under way, so that nothing below it jumps twice. */
  .done,
  .refusal {
    min-height: 1.45em;
  }

  .done {
    color: var(--good);
    font-weight: 700;
  }
</style>
