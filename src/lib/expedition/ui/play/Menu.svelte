<script lang="ts">
  import { dayText } from '$lib/i18n/expedition-day';
  import { homeText } from '$lib/i18n/home';
  import { playText } from '$lib/i18n/merge-play';
  import { talkText } from '$lib/i18n/merge-talk';
  import Button from '$lib/ui/Button.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import GameMenu from '$lib/ui/GameMenu.svelte';
  import restart from '$lib/ui/icons/restart.svg?raw';
  import { lessons } from '../../controller/parts';
  import type { RunStore } from '../../controller/run-store.svelte';
  import { guideAddress, startAddress } from '../addresses';

  const { store, onclose }: { store: RunStore; onclose: () => void } = $props();

  const cost = $derived(store.kept?.counts ? (store.mode === 'own' ? 'own' : 'firstTry') : 'again');
  let restarting = $state(false);

  function startAgain(): void {
    store.begin();
    onclose();
  }
</script>

{#if restarting}
  <Confirm
    title={talkText().restart.title}
    action={playText().restart}
    drastic
    onconfirm={startAgain}
    oncancel={onclose}
  >
    <p>{dayText().restart[cost]}</p>
  </Confirm>
{:else}
  <GameMenu
    title={store.mode === 'daily' ? homeText().dailyRun : undefined}
    rules={guideAddress()}
    leave={{ href: startAddress() }}
    ontips={lessons.replay}
    {onclose}
  >
    {#if store.run?.moves.length}
      <Button icon={restart} onclick={() => (restarting = true)}>{playText().restart}</Button>
    {/if}
  </GameMenu>
{/if}
