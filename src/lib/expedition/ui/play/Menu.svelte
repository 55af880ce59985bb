<script lang="ts">
  import scroll from '$lib/battle/ui/pages/art/scroll.svg?raw';
  import { appText } from '$lib/i18n/app';
  import { dayText } from '$lib/i18n/expedition-day';
  import { playText } from '$lib/i18n/merge-play';
  import { talkText } from '$lib/i18n/merge-talk';
  import { address } from '$lib/platform/address';
  import Button from '$lib/ui/Button.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import playIcon from '$lib/ui/icons/play.svg?raw';
  import restart from '$lib/ui/icons/restart.svg?raw';
  import signpost from '$lib/ui/icons/signpost.svg?raw';
  import wheel from '$lib/ui/icons/wheel.svg?raw';
  import MenuWays from '$lib/ui/MenuWays.svelte';
  import SoundSwitches from '$lib/ui/SoundSwitches.svelte';
  import Waypoint from '$lib/ui/Waypoint.svelte';
  import { lessons } from '../../controller/parts';
  import type { RunStore } from '../../controller/run-store.svelte';
  import { guideAddress, startAddress } from '../addresses';

  const { store, onclose }: { store: RunStore; onclose: () => void } = $props();

  const text = $derived(talkText().menu);
  const cost = $derived(store.kept?.counts ? (store.mode === 'own' ? 'own' : 'firstTry') : 'again');
  let restarting = $state(false);

  function startAgain(): void {
    store.begin();
    onclose();
  }

  function showTips(): void {
    lessons.replay();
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
  <Dialog title={playText().menu} {onclose}>
    <Button look="primary" icon={playIcon} onclick={onclose}>{text.resume}</Button>
    <MenuWays>
      <Waypoint drawing={scroll} name={text.rules} href={guideAddress()} />
      <Waypoint drawing={wheel} name={appText().settings} href={address('/settings/')} />
      <Waypoint drawing={signpost} name={text.leave} href={startAddress()} />
    </MenuWays>
    <SoundSwitches />
    {#if store.run?.moves.length}
      <Button icon={restart} onclick={() => (restarting = true)}>{playText().restart}</Button>
    {/if}
    <Button look="quiet" onclick={showTips}>{appText().replayLessons}</Button>
  </Dialog>
{/if}
