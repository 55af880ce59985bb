<script lang="ts">
  import { settingsText } from '$lib/i18n/settings';
  import { downloadText } from '$lib/platform/share';
  import { COPIES } from '$lib/save/copies';
  import type { Recipe } from '$lib/save/draft';
  import type { Parts } from '$lib/save/part';
  import { BEFORE_RESTORE, erase, restore, undoRestore } from '$lib/save/restore';
  import { save } from '$lib/save/save.svelte';
  import Button from '../Button.svelte';
  import Confirm from '../Confirm.svelte';
  import trashIcon from '../icons/trash.svg?raw';
  import BackupActions from '../notices/BackupActions.svelte';
  import type { Games } from './games';
  import RestoreDialog from './RestoreDialog.svelte';

  let { games }: { games: Games } = $props();

  const text = $derived(settingsText());
  const copies = $derived(save.read(COPIES));
  let dialog = $state<'restore' | 'erase'>();
  let done = $state<keyof typeof text.done>();

  function apply(recipe: Recipe, outcome: typeof done): void {
    save.change(recipe);
    dialog = undefined;
    done = outcome;
  }

  const onrestore = (parts: Parts): void => apply((draft) => restore(draft, parts, games.parts), 'restored');
</script>

<section class="card stack">
  <h2>{text.progress}</h2>
  <p class="soft">{text.livesHere}</p>
  <BackupActions />
  <Button onclick={() => (dialog = 'restore')}>{text.restore.open}</Button>
  <p class={done ? 'done' : 'unseen'} role="status">{done && text.done[done]}</p>
  {#if save.read(BEFORE_RESTORE)}
    <p class="soft">{text.restore.undoHint}</p>
    <Button onclick={() => apply(undoRestore, 'switched')}>{text.restore.undo}</Button>
  {/if}
  {#if copies.length > 0}
    <p class="soft">{text.copies.kept}</p>
    <div class="row">
      <Button onclick={() => downloadText('hezhan-unreadable.json', JSON.stringify(copies))}>
        {text.copies.save}
      </Button>
      <Button onclick={() => save.update(COPIES, () => [])}>{text.copies.discard}</Button>
    </div>
  {/if}
  <Button look="quiet" icon={trashIcon} onclick={() => (dialog = 'erase')}>{text.erase.open}</Button>
</section>

{#if dialog === 'restore'}
  <RestoreDialog {games} {onrestore} onclose={() => (dialog = undefined)} />
{:else if dialog === 'erase'}
  <Confirm
    title={text.erase.question}
    action={text.erase.confirm}
    drastic
    onconfirm={() => apply(erase, 'erased')}
    oncancel={() => (dialog = undefined)}
  >
    <p>{text.erase.warning}</p>
  </Confirm>
{/if}

<style>
  .done {
    color: var(--good);
    font-weight: 700;
  }
</style>
