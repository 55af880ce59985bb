<!-- @component A fight, from the guardians' entrances to the winners' cheer. It then stays on the last frame. -->
<script lang="ts">
  import { fightText } from '$lib/i18n/battle-fight';
  import { vibrate } from '$lib/platform/sound.svelte';
  import { announce } from '$lib/ui/announcer.svelte';
  import Button from '$lib/ui/Button.svelte';
  import GameMenu from '$lib/ui/GameMenu.svelte';
  import pauseIcon from '$lib/ui/icons/pause.svg?raw';
  import skipIcon from '$lib/ui/icons/skip.svg?raw';
  import { claimFocus, runShortcut } from '$lib/ui/keyboard';
  import StatusLine from '$lib/ui/StatusLine.svelte';
  import { onMount, untrack, type Snippet } from 'svelte';
  import { lessons } from '../../controller/parts';
  import { kindOf, type FightSetup } from '../../rules/engine';
  import type { FightSound, Remark, Status, Summary } from '../../stage';
  import Entrance from './Entrance.svelte';
  import FightView from './FightView.svelte';
  import NumbersSwitch from './NumbersSwitch.svelte';
  import { vibrationOf } from './sounds';
  import { endingLine, namesOf, remarkLine, standingsLine } from './words';

  /** The fight is read once: another needs another component. */
  interface Props extends FightSetup {
    /** Of side 0 and side 1. */
    names: readonly string[];
    /** Opens on the last frame, as after a skip. */
    atEnd?: boolean;
    /** The status line's first words, which then stay long enough to be read. */
    opening?: string;
    /** The address of how to play. */
    help?: string;
    /** Called once, after the last death or a skip. */
    onfinish: (summary: Summary) => void;
    onleave: () => void;
    /** Over the floor while it runs. */
    tally?: Snippet<[Status['firings']]>;
    /** Once it has finished: what lies over the floor, and what takes the place of the controls. */
    overlay?: Snippet;
    result?: Snippet;
  }
  let {
    ruleset,
    placements,
    arena,
    sides,
    names,
    atEnd,
    opening,
    help,
    onfinish,
    onleave,
    ...ending
  }: Props = $props();

  /** A screen reader hears how both sides stand this often, whatever the speed. */
  const BULLETIN_MS = 7000;
  const OPENING_MS = 5000;
  const text = $derived(fightText());
  let view: FightView;
  let paused = $state(false);
  let finished = $state.raw<Summary>();
  let remark = $state.raw<Remark>();
  let teaching = $state(false);
  let entering = $state<number>();
  let keepsOpening = $state(untrack(() => !!opening));
  let summary = $state.raw<Summary>();
  let firings = $state.raw<Status['firings']>([[], []]);
  let bulletinAt = performance.now();

  const result = $derived(finished || atEnd ? ending.result : undefined);
  const guardian = $derived(entering === undefined ? undefined : placements[entering]);
  const statusLine = $derived.by(() => {
    if (summary) return endingLine(summary);
    if (keepsOpening) return opening;
    if (guardian) return text.enters(namesOf(kindOf(ruleset, guardian)).name);
    return remark ? remarkLine(ruleset, remark, teaching) : text.begun;
  });

  function onstatus(status: Status): void {
    ({ summary, entering, firings } = status);
    if (summary && status.jumped) finish();
    if (summary) return void (teaching = false);
    if (status.remark && !keepsOpening) say(status.remark);
    if (paused || performance.now() - bulletinAt < BULLETIN_MS) return;
    bulletinAt = performance.now();
    announce(standingsLine(status.standings, names));
  }

  function say(latest: Remark): void {
    const tip = lessons.due((latest.kind === 'overcome' || latest.kind === 'feed') && `fight-${latest.kind}`);
    if (tip) lessons.learn(tip);
    [remark, teaching] = [latest, !!tip];
  }

  function onsound(sound: FightSound): void {
    const length = vibrationOf(sound, placements.length);
    if (length) vibrate(length);
  }

  function finish(): void {
    if (finished || !summary) return;
    [finished, paused] = [summary, false];
    onfinish(summary);
  }

  const pause = (): void => void (paused = !finished && !atEnd);
  const resume = (): void => void (paused = false);
  const pauseIfHidden = (): void => void (document.hidden && pause());

  function skip(): void {
    resume();
    view.seek(Infinity);
  }

  function skipEntrances(): void {
    view.skipEntrances();
  }

  /** An entrance is a button, which may take the focus away with it. */
  function keepFocus(button: HTMLElement): () => void {
    void entering;
    return claimFocus(button);
  }

  function skipTips(): void {
    lessons.skip();
    teaching = false;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!finished && !atEnd) runShortcut(event, { Escape: pause, M: pause });
  }

  onMount(() => {
    pauseIfHidden();
    const timer = setTimeout(() => (keepsOpening = false), OPENING_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window {onkeydown} />
<svelte:document onvisibilitychange={pauseIfHidden} />

<FightView
  bind:this={view}
  start={{ setup: { ruleset, placements, arena, sides }, tick: atEnd ? Infinity : 0, entrances: true }}
  {names}
  playing={!paused && !finished}
  {onstatus}
  {onsound}
  {result}
  onsettle={finish}
  {onleave}
>
  {#snippet corner()}
    {#if !finished && !atEnd}
      <Button
        icon={pauseIcon}
        aria-label={text.pause}
        data-testid="pause"
        onclick={pause}
        {@attach keepFocus}
      />
    {/if}
  {/snippet}
  {#snippet overlay()}
    {#if finished || result}
      {@render ending.overlay?.()}
    {:else if guardian}
      {#key guardian}
        <Entrance kind={kindOf(ruleset, guardian)} side={guardian.side} {paused} onskip={skipEntrances} />
      {/key}
    {:else}
      {@render ending.tally?.(firings)}
    {/if}
  {/snippet}
  {#snippet line()}
    <StatusLine text={statusLine} kind={teaching ? 'lesson' : 'note'} onskip={skipTips} />
  {/snippet}
  {#snippet action()}
    <Button icon={skipIcon} data-testid={paused ? undefined : 'skip'} disabled={!!finished} onclick={skip}>
      {text.skip}
    </Button>
  {/snippet}
</FightView>

{#if paused}
  <GameMenu title={text.paused} rules={help} leave={{ onclick: onleave }} onclose={resume}>
    <Button icon={skipIcon} data-testid="skip" onclick={skip}>{text.skipToResult}</Button>
    <NumbersSwitch />
  </GameMenu>
{/if}
