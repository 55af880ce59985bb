<!-- @component A fight, from its first tick to its last death. It then stays on the last frame. -->
<script lang="ts">
  import { fightText } from '$lib/i18n/battle-fight';
  import { vibrate } from '$lib/platform/vibration';
  import { announce } from '$lib/ui/announcer.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import pauseIcon from '$lib/ui/icons/pause.svg?raw';
  import playIcon from '$lib/ui/icons/play.svg?raw';
  import skipIcon from '$lib/ui/icons/skip.svg?raw';
  import SoundSwitches from '$lib/ui/SoundSwitches.svelte';
  import StatusLine from '$lib/ui/StatusLine.svelte';
  import { onMount, untrack } from 'svelte';
  import { createCommentary, type Remark } from '../../controller/playback-commentary';
  import { lessons } from '../../controller/parts';
  import type { Arena, Placement } from '../../rules';
  import { BEAT_MS, type Frame, type Summary } from '../../worker/messages';
  import FightView from './FightView.svelte';
  import NumbersSwitch from './NumbersSwitch.svelte';
  import { tremorOf } from './sounds';
  import { remarkLine, secondsOf, standingsLine } from './words';

  interface Props {
    /** Read once: another fight needs another component. */
    placements: readonly Placement[];
    arena: Arena;
    /** Of side 0 and side 1. */
    names: readonly string[];
    /** Called once, after the last death or a skip. */
    onfinish: (summary: Summary) => void;
    onleave: () => void;
  }
  let { placements, arena, names, onfinish, onleave }: Props = $props();

  /** A screen reader hears how both sides stand this often, whatever the speed. */
  const FRAMES_PER_BULLETIN = Math.round(7000 / BEAT_MS);
  const comment = createCommentary(untrack(() => placements));
  const text = $derived(fightText());
  let view: FightView;
  let paused = $state(false);
  let finished = $state.raw<Summary>();
  let remark = $state.raw<Remark>();
  let teaching = $state(false);
  let summary: Summary | undefined;
  let unsaid: Remark | undefined;
  let sinceBulletin = 0;

  function onframe(frame: Frame): boolean {
    summary = frame.summary;
    if (summary && frame.jumped) finish();
    if (finished) return false;
    const tremor = tremorOf(frame);
    if (tremor) vibrate(tremor);
    sinceBulletin++;
    unsaid = comment(frame) ?? unsaid;
    return !!unsaid;
  }

  function onglance(frame: Frame): void {
    if (finished) return;
    if (sinceBulletin >= FRAMES_PER_BULLETIN) {
      sinceBulletin = 0;
      announce(standingsLine(placements, frame, names));
    }
    if (!unsaid) return;
    const lesson = lessons.due(
      (unsaid.kind === 'overcome' || unsaid.kind === 'feed') && `fight-${unsaid.kind}`,
    );
    if (lesson) lessons.learn(lesson);
    [remark, teaching, unsaid] = [unsaid, !!lesson, undefined];
  }

  function finish(): void {
    if (finished || !summary) return;
    [finished, paused, teaching] = [summary, false, false];
    onfinish(summary);
  }

  const pause = (): void => void (paused = !finished);
  const resume = (): void => void (paused = false);
  const pauseIfHidden = (): void => void (document.hidden && pause());

  function skip(): void {
    resume();
    view.seek(Infinity);
  }

  function skipLessons(): void {
    lessons.skip();
    teaching = false;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.repeat) return;
    // Or the browser takes the same press as a request to close the new dialog.
    event.preventDefault();
    pause();
  }

  onMount(pauseIfHidden);
</script>

<svelte:window {onkeydown} />
<svelte:document onvisibilitychange={pauseIfHidden} />

<FightView
  bind:this={view}
  {placements}
  {arena}
  {names}
  playing={!paused && !finished}
  {onframe}
  {onglance}
  onsettle={finish}
  {onleave}
>
  {#snippet corner()}
    <Button
      icon={pauseIcon}
      aria-label={text.pause}
      data-testid="pause"
      disabled={!!finished}
      onclick={pause}
    />
  {/snippet}
  {#snippet line()}
    <StatusLine
      text={finished
        ? text.over(secondsOf(finished.outcome.ticks))
        : remark
          ? remarkLine(remark, teaching)
          : text.begun}
      kind={teaching ? 'lesson' : 'note'}
      onskip={skipLessons}
    />
  {/snippet}
  {#snippet action()}
    <Button icon={skipIcon} data-testid={paused ? undefined : 'skip'} disabled={!!finished} onclick={skip}>
      {text.skip}
    </Button>
  {/snippet}
</FightView>

{#if paused}
  <Dialog title={text.paused} onclose={resume}>
    <Button look="primary" icon={playIcon} onclick={resume}>{text.resume}</Button>
    <Button icon={skipIcon} data-testid="skip" onclick={skip}>{text.skipToResult}</Button>
    <Button onclick={onleave}>{text.leave}</Button>
    <div>
      <NumbersSwitch />
      <SoundSwitches />
    </div>
  </Dialog>
{/if}
