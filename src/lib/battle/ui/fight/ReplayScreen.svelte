<!-- @component The same fight again, to wind back and forth. It may open on the moment that explains a loss. -->
<script lang="ts">
  import { fightText } from '$lib/i18n/battle-fight';
  import { useBack } from '$lib/platform/navigation.svelte';
  import Button from '$lib/ui/Button.svelte';
  import closeIcon from '$lib/ui/icons/close.svg?raw';
  import { claimFocus } from '$lib/ui/keyboard';
  import Scrubber from '$lib/ui/Scrubber.svelte';
  import { untrack } from 'svelte';
  import type { Cause } from '../../bot';
  import { TICKS_PER_SECOND, type FightSetup } from '../../rules/engine';
  import type { Status } from '../../stage';
  import { causeWords } from '../cause-words';
  import FightView from './FightView.svelte';
  import NumbersSwitch from './NumbersSwitch.svelte';
  import { secondsOf } from './words';

  interface Props extends FightSetup {
    names: readonly string[];
    /** Read once. */
    cause?: Cause;
    onclose: () => void;
  }
  let { names, cause, onclose, ...setup }: Props = $props();

  useBack(() => onclose());

  /** It starts so long before a cause's moment, and once it has played, holds that picture. */
  const MOMENT = { before: 1.5 * TICKS_PER_SECOND, after: TICKS_PER_SECOND };
  const first = untrack(() => Math.max(0, (cause?.tick ?? 0) - MOMENT.before));
  let stopAt = untrack(() => cause && cause.tick + MOMENT.after);

  let view: FightView;
  let playing = $state(true);
  let at = $state(first);
  let last = $state(0);

  function onstatus({ tick, summary }: Status): void {
    last = summary?.outcome.ticks ?? last;
    // While the player drags, the statuses come late and must not pull the thumb back.
    if (playing) at = tick;
    if (stopAt !== undefined && tick >= stopAt) onseek(cause!.tick);
  }

  function onseek(tick: number): void {
    [playing, stopAt] = [false, undefined];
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
  start={{ setup: { ...setup }, tick: first, foresee: true }}
  {names}
  {playing}
  {onstatus}
  onsettle={() => (playing = false)}
  onleave={onclose}
>
  {#snippet corner()}
    <Button icon={closeIcon} aria-label={fightText().closeReplay} onclick={onclose} {@attach claimFocus} />
  {/snippet}
  {#snippet overlay()}
    {#if cause}<p class="scroll" data-testid="moment">{causeWords(cause).cause}</p>{/if}
  {/snippet}
  {#snippet line()}
    <Scrubber {at} {last} {playing} position={secondsOf(at)} stride={TICKS_PER_SECOND} {onseek} {ontoggle} />
  {/snippet}
  {#snippet action()}
    <div><NumbersSwitch /></div>
  {/snippet}
</FightView>

<style>
  p {
    position: absolute;
    inset: 4px -4% auto;
    padding: 3px var(--space-3);
    font-size: 13px;
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
  }

  div {
    padding: 2px 6px;
    border-radius: var(--radius);
    background: var(--card);
    font-size: 13px;
    line-height: 1.15;
  }
</style>
