<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { playText } from '$lib/i18n/merge-play';
  import { talkText } from '$lib/i18n/merge-talk';
  import { address } from '$lib/platform/address';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import playIcon from '$lib/ui/icons/play.svg?raw';
  import signpost from '$lib/ui/icons/signpost.svg?raw';
  import star from '$lib/ui/icons/star.svg?raw';
  import wheel from '$lib/ui/icons/wheel.svg?raw';
  import MenuWays from '$lib/ui/MenuWays.svelte';
  import SoundSwitches from '$lib/ui/SoundSwitches.svelte';
  import Waypoint from '$lib/ui/Waypoint.svelte';
  import { FIRST_RULESET } from '../../content';
  import type { GameStore } from '../../controller/game-store.svelte';
  import { replayTips, teaches } from '../../controller/tips';
  import { rulesetOf, type Game } from '../../rules';
  import { rulesAddress, viewAddress } from '../addresses';
  import ruleScroll from '../art/rule-scroll.svg?raw';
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
  <MenuWays>
    <Waypoint drawing={ruleScroll} name={text.rules} href={rulesAddress(rulesetOf(game))} />
    {#if store.lastResult}<Waypoint drawing={star} name={text.lastResult} href={viewAddress('result')} />{/if}
    <Waypoint drawing={wheel} name={appText().settings} href={address('/settings/')} />
    <Waypoint drawing={signpost} name={text.leave} href={address('/merge/')} />
  </MenuWays>
  {#if rulesetOf(game) === FIRST_RULESET}<LookChoice />{/if}
  <SoundSwitches />
  {#if teaches(store)}<Button look="quiet" onclick={showTips}>{appText().replayLessons}</Button>{/if}
</Dialog>
