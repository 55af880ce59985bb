<!-- @component What a fight and its replay share: the stage, both sides' health, sound and speed. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { fightText } from '$lib/i18n/battle-fight';
  import { menuText } from '$lib/i18n/menu';
  import { keepAwake } from '$lib/platform/in-play.svelte';
  import { wantsLessMotion } from '$lib/platform/motion';
  import { playSound } from '$lib/platform/sound.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { onMount, untrack, type Snippet } from 'svelte';
  import { changePlayback, playbackOptions } from '../../controller/playback';
  import type { FightSetup } from '../../rules/engine';
  import { Playback, SPEEDS, standingsOf, type FightSound, type Start, type Status } from '../../stage';
  import ArenaView from '../arena/ArenaView.svelte';
  import BattleLayout from '../arena/BattleLayout.svelte';
  import StageCanvas from '../arena/StageCanvas.svelte';
  import Roster from './Roster.svelte';
  import SideHealth from './SideHealth.svelte';
  import { playFightSound } from './sounds';

  interface Props {
    /** Read once: another fight needs another component. */
    start: Start;
    names: readonly string[];
    playing: boolean;
    /** About once a second, and for each jump and the end. */
    onstatus: (status: Status) => void;
    onsound?: (sound: FightSound) => void;
    /** The last death has played out. */
    onsettle: () => void;
    onleave: () => void;
    corner: Snippet;
    line: Snippet;
    action: Snippet;
    /** Over the floor. */
    overlay?: Snippet;
    /** In place of all the controls. */
    result?: Snippet;
  }
  let { start: given, names, playing, ...screen }: Props = $props();

  /** After the last frame: long enough for every death, and for the cheer to be seen. */
  const ENDING_MS = 1500;

  const start = untrack(() => $state.snapshot(given)) as Start;
  const setup: FightSetup = start.setup;
  const playback = new Playback(start, {
    onstatus,
    onsounds,
    ondrawn: () => (drawn = true),
    onfail: () => (failed = true),
  });
  const options = $derived(playbackOptions());
  let status = $state.raw<Status>();
  let reducedMotion = $state(wantsLessMotion());
  let drawn = $state(false);
  let failed = $state(false);
  /** Each worker needs new canvases. */
  let workers = $state(0);
  const standings = $derived(status?.standings ?? standingsOf(setup));
  const ended = $derived(status?.ended);
  const speed = $derived(playing && !failed ? options.speed : 0);
  /** Until the worker has drawn, the page shows the same picture itself. */
  const waitingUnits = $derived(start.tick || status?.tick ? [] : setup.placements);

  export const seek = (tick: number): void => playback.seek(tick);
  export const skipEntrances = (): void => playback.skipEntrances();

  function onstatus(latest: Status): void {
    status = latest;
    // A page that opens on a fight learns the player's wish after this component is made.
    reducedMotion = wantsLessMotion();
    screen.onstatus(latest);
  }

  function onsounds(sounds: FightSound[]): void {
    for (const sound of sounds) {
      playSound((instruments) => playFightSound(instruments, sound));
      screen.onsound?.(sound);
    }
  }

  function open(): void {
    failed = drawn = false;
    playback.open();
    workers++;
  }

  onMount(() => {
    open();
    return () => playback.close();
  });
  $effect(() => {
    if (workers) playback.configure({ reducedMotion, numbers: options.numbers });
  });
  $effect(() => {
    if (!ended || !speed) return;
    const timer = setTimeout(() => screen.onsettle(), ENDING_MS);
    return () => clearTimeout(timer);
  });
  $effect(() => {
    playback.run(speed);
    return speed ? keepAwake() : undefined;
  });
</script>

<BattleLayout ruleset={setup.ruleset} growing={!!screen.result}>
  {#snippet bar()}
    {#key workers}
      {#each standings as { percent }, side (side)}
        <SideHealth
          {side}
          name={names[side]}
          {percent}
          onbar={(canvas, well) => playback.drawBarOn(canvas, side, well)}
        />
      {/each}
    {/key}
    {@render screen.corner()}
  {/snippet}
  {#snippet stage()}
    <ArenaView ruleset={setup.ruleset} arena={setup.arena} units={drawn ? undefined : waitingUnits}>
      {#key workers}
        <StageCanvas
          arena={setup.arena}
          ondisplay={(canvas, display) => playback.drawStageOn(canvas, display)}
        />
      {/key}
      {#if status?.raging}<div class="rage"></div>{/if}
      {@render screen.overlay?.()}
    </ArenaView>
  {/snippet}
  {#snippet panel()}
    {#if screen.result}
      {@render screen.result()}
    {:else}
      <Roster {standings} />
      {@render screen.line()}
      <div class="controls">
        <Choice
          label={fightText().speed}
          hideLabel
          options={SPEEDS.map((value) => ({ value, label: `×${value}` }))}
          value={options.speed}
          onchange={(speed) => changePlayback({ speed })}
        />
        {@render screen.action()}
      </div>
    {/if}
  {/snippet}
</BattleLayout>

{#if failed}
  <Dialog title={fightText().failure.title} onclose={open}>
    <p>{fightText().failure.cause}</p>
    <Button look="primary" onclick={open}>{appText().retry}</Button>
    <Button onclick={screen.onleave}>{menuText().leave}</Button>
  </Dialog>
{/if}

<style>
  .controls {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }

  .rage {
    position: absolute;
    inset: 0;
    box-shadow: inset 0 0 32px 4px var(--arena-rage);
    will-change: opacity;
    animation: fade-in var(--slow);
  }
</style>
