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
  <div class="ways">
    <Waypoint drawing={ruleScroll} name={text.rules} href={rulesAddress(rulesetOf(game))} />
    {#if store.lastResult}<Waypoint drawing={star} name={text.lastResult} href={viewAddress('result')} />{/if}
    <Waypoint drawing={wheel} name={appText().settings} href={address('/settings/')} />
    <Waypoint drawing={signpost} name={text.leave} href={address('/merge/')} />
  </div>
  {#if rulesetOf(game) === FIRST_RULESET}<LookChoice />{/if}
  <SoundSwitches />
  {#if teaches(store)}<Button look="quiet" onclick={showTips}>{appText().replayLessons}</Button>{/if}
</Dialog>

<style>
  .ways {
    --waypoint: 50px;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4rem, 1fr));
    gap: var(--space-2) 2px;
    padding-bottom: var(--space-2);
    border-radius: 0 0 var(--radius) var(--radius);
    background: linear-gradient(#0000 34px, var(--scene-grass) 0);
  }
</style>
