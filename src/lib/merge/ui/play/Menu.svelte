<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { playText } from '$lib/i18n/merge-play';
  import { talkText } from '$lib/i18n/merge-talk';
  import { address } from '$lib/platform/address';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import chartIcon from '$lib/ui/icons/chart.svg?raw';
  import helpIcon from '$lib/ui/icons/help.svg?raw';
  import homeIcon from '$lib/ui/icons/home.svg?raw';
  import playIcon from '$lib/ui/icons/play.svg?raw';
  import settingsIcon from '$lib/ui/icons/settings.svg?raw';
  import SoundSwitches from '$lib/ui/SoundSwitches.svelte';
  import { FIRST_RULESET } from '../../content';
  import type { GameStore } from '../../controller/game-store.svelte';
  import { replayTips, teaches } from '../../controller/tips';
  import { rulesetOf, type Game } from '../../rules';
  import { rulesAddress, viewAddress } from '../addresses';
  import LookChoice from '../lands/LookChoice.svelte';

  let { store, game, onclose }: { store: GameStore; game: Game; onclose: () => void } = $props();

  const text = $derived(talkText().menu);

  function showTips(): void {
    replayTips();
    onclose();
  }
</script>

<Dialog title={playText().menu} {onclose}>
  <Button look="primary" icon={playIcon} onclick={onclose}>{text.resume}</Button>
  <div class="row">
    <Button icon={helpIcon} href={rulesAddress(rulesetOf(game))}>{text.rules}</Button>
    <Button icon={settingsIcon} href={address('/settings/')}>{appText().settings}</Button>
  </div>
  {#if store.lastResult}
    <Button icon={chartIcon} href={viewAddress('result')}>{text.lastResult}</Button>
  {/if}
  <Button icon={homeIcon} href={address('/merge/')}>{text.leave}</Button>
  {#if rulesetOf(game) === FIRST_RULESET}<LookChoice />{/if}
  <SoundSwitches />
  {#if teaches(store)}<Button look="quiet" onclick={showTips}>{appText().replayLessons}</Button>{/if}
</Dialog>

<style>
  .row > :global(.button) {
    flex-basis: auto;
    gap: var(--space-1);
    padding-inline: var(--space-1);
  }
</style>
