<!-- @component The same fight again, to wind back and forth. -->
<script lang="ts">
  import { fightText } from '$lib/i18n/battle-fight';
  import { useBack } from '$lib/platform/navigation.svelte';
  import Button from '$lib/ui/Button.svelte';
  import closeIcon from '$lib/ui/icons/close.svg?raw';
  import { claimFocus } from '$lib/ui/keyboard';
  import Scrubber from '$lib/ui/Scrubber.svelte';
  import { TICKS_PER_SECOND, type FightSetup } from '../../rules/engine';
  import type { Status } from '../../stage';
  import FightView from './FightView.svelte';
  import NumbersSwitch from './NumbersSwitch.svelte';
  import { secondsOf } from './words';

  interface Props extends FightSetup {
    names: readonly string[];
    onclose: () => void;
  }
  let { names, onclose, ...setup }: Props = $props();

  useBack(() => onclose());

  let view: FightView;
  let playing = $state(true);
  let at = $state(0);
  let last = $state(0);

  function onstatus({ tick, summary }: Status): void {
    last = summary?.outcome.ticks ?? last;
    // While the player drags, the statuses come late and must not pull the thumb back.
    if (playing) at = tick;
  }

  function onseek(tick: number): void {
    playing = false;
    view.seek((at = tick));
  }

  function ontoggle(): void {
    playing = !playing;
    if (playing && at === last) view.seek((at = 0));
  }
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && onclose()} />
<svelte:document onvisibilitychange={() => (playing &&= !document.hidden)} />

<FightView
  bind:this={view}
  start={{ setup: { ...setup }, tick: 0, foresee: true }}
  {names}
  {playing}
  {onstatus}
  onsettle={() => (playing = false)}
  onleave={onclose}
>
  {#snippet corner()}
    <Button icon={closeIcon} aria-label={fightText().closeReplay} onclick={onclose} {@attach claimFocus} />
  {/snippet}
  {#snippet line()}
    <Scrubber {at} {last} {playing} position={secondsOf(at)} stride={TICKS_PER_SECOND} {onseek} {ontoggle} />
  {/snippet}
  {#snippet action()}
    <div><NumbersSwitch /></div>
  {/snippet}
</FightView>

<style>
  div {
    padding: 2px 6px;
    border-radius: var(--radius);
    background: var(--card);
    font-size: 13px;
    line-height: 1.15;
  }
</style>
