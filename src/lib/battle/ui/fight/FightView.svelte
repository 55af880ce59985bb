<!-- @component What a fight and its replay share: the worker, the stage, both sides' health, sound and speed. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { fightText } from '$lib/i18n/battle-fight';
  import { playSound } from '$lib/platform/sound.svelte';
  import { keepAwake } from '$lib/platform/wake-lock';
  import { save } from '$lib/save/save.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { onMount, untrack, type Snippet } from 'svelte';
  import { Playback } from '../../controller/playback';
  import { PLAYBACK } from '../../controller/parts';
  import { Scene } from '../../render/scene';
  import { RULES, type Arena, type Placement } from '../../rules';
  import { isLast, SPEEDS, type Frame } from '../../worker/messages';
  import ArenaView from '../arena/ArenaView.svelte';
  import BattleLayout from '../arena/BattleLayout.svelte';
  import Gauge from './Gauge.svelte';
  import Roster from './Roster.svelte';
  import { createFightSounds } from './sounds';
  import { standingsOf } from './squads';

  interface Props {
    /** Read once: another fight needs another component. */
    placements: readonly Placement[];
    arena: Arena;
    names: readonly string[];
    playing: boolean;
    foresee?: boolean;
    onframe?: (frame: Frame) => void;
    /** A few times a second, and for each jump and the last frame: often enough for words and bars. */
    onglance?: (frame: Frame) => void;
    /** The last frame has played out. */
    onsettle: () => void;
    onleave: () => void;
    corner: Snippet;
    line: Snippet;
    action: Snippet;
  }
  let { placements, arena, names, playing, foresee = false, ...screen }: Props = $props();

  const FRAMES_PER_GLANCE = 15;
  const fight = untrack(() => $state.snapshot({ placements, arena, foresee }));
  const sounds = createFightSounds(fight.placements);
  const scene = new Scene();
  const playback = new Playback({ ...fight, onframe, onfail: () => (failed = true) });
  const options = $derived(save.read(PLAYBACK));
  let standings = $state.raw(standingsOf(fight.placements));
  let raging = $state(false);
  let failed = $state(false);
  let frames = 0;
  const speed = $derived(playing && !failed ? options.speed : 0);

  export const seek = (tick: number): void => playback.seek(tick);

  function onframe(frame: Frame): void {
    scene.show(frame);
    playSound((band) => sounds(band, frame));
    screen.onframe?.(frame);
    if (++frames % FRAMES_PER_GLANCE && !frame.jumped && !isLast(frame) && speed) return;
    standings = standingsOf(fight.placements, frame);
    raging = frame.tick >= RULES.rageAfter && !isLast(frame);
    screen.onglance?.(frame);
  }

  function open(): void {
    failed = false;
    playback.open();
  }

  onMount(() => {
    scene.onsettle = () => screen.onsettle();
    open();
    return () => playback.close();
  });
  $effect(() => void (scene.numbers = options.numbers));
  $effect(() => {
    playback.run(speed);
    scene.run(speed);
    return speed ? keepAwake() : undefined;
  });
</script>

<BattleLayout>
  {#snippet bar()}
    {#each standings as { percent }, side (side)}<Gauge {side} name={names[side]} {percent} />{/each}
    {@render screen.corner()}
  {/snippet}
  {#snippet stage()}
    <ArenaView arena={fight.arena} units={fight.placements} {scene}>
      {#if raging}<div class="rage"></div>{/if}
    </ArenaView>
  {/snippet}
  {#snippet panel()}
    <Roster {standings} />
    {@render screen.line()}
    <div class="controls">
      <Choice
        label={fightText().speed}
        hideLabel
        options={SPEEDS.map((value) => ({ value, label: `×${value}` }))}
        value={options.speed}
        onchange={(speed) => save.update(PLAYBACK, (saved) => ({ ...saved, speed }))}
      />
      {@render screen.action()}
    </div>
  {/snippet}
</BattleLayout>

{#if failed}
  <Dialog title={fightText().failure.title} onclose={open}>
    <p>{fightText().failure.cause}</p>
    <Button look="primary" onclick={open}>{appText().retry}</Button>
    <Button onclick={screen.onleave}>{fightText().leave}</Button>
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
