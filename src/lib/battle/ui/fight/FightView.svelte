<!-- @component What a fight and its replay share: the worker, the stage, both sides' health, sound and speed. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { fightText } from '$lib/i18n/battle-fight';
  import { wantsLessMotion } from '$lib/platform/motion';
  import { playSound } from '$lib/platform/sound.svelte';
  import { keepAwake } from '$lib/platform/wake-lock';
  import { save } from '$lib/save/save.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { onMount, untrack, type Snippet } from 'svelte';
  import { Playback } from '../../controller/playback';
  import { PLAYBACK } from '../../controller/parts';
  import { shotFor, WHOLE_FLOOR, type Shot } from '../../render/camera';
  import type { Look } from '../../render/look';
  import { RULES, type Arena, type Placement } from '../../rules';
  import { ENDING_MS, isLast, SPEEDS, type Frame } from '../../worker/messages';
  import ArenaView from '../arena/ArenaView.svelte';
  import BattleLayout from '../arena/BattleLayout.svelte';
  import Sheet from '../arena/Sheet.svelte';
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
    /** Returns true to ask for a glance, which is the place to change what is on screen. */
    onframe?: (frame: Frame) => boolean;
    /** At least once a second, and for each jump and the last frame. */
    onglance?: (frame: Frame) => void;
    /** The last frame has played out. */
    onsettle: () => void;
    onleave: () => void;
    corner: Snippet;
    line: Snippet;
    action: Snippet;
  }
  let { placements, arena, names, playing, foresee = false, ...screen }: Props = $props();

  const FRAMES_PER_GLANCE = 30;
  const FRAMES_PER_AIM = 10;
  const HANDOVER_TICKS = 3;
  const fight = untrack(() => $state.snapshot({ placements, arena, foresee }));
  const sounds = createFightSounds(fight.placements);
  const calm = wantsLessMotion();
  const playback = new Playback({ ...fight, onframe, onfail: () => (failed = true) });
  const options = $derived(save.read(PLAYBACK));
  let standings = $state.raw(standingsOf(fight.placements));
  let raging = $state(false);
  let failed = $state(false);
  let ended = $state(false);
  let framing = $state.raw<{ shot: Shot; cut: boolean }>();
  /** A canvas can be handed to a worker only once, so each worker gets a new one. */
  let workers = $state(0);
  const handedOver = new WeakSet<HTMLCanvasElement>();
  let aimed: typeof framing;
  let latest: Frame;
  let sinceGlance = 0;
  let glancing = 0;
  const speed = $derived(playing && !failed ? options.speed : 0);

  export const seek = (tick: number): void => playback.seek(tick);

  function onframe(frame: Frame): void {
    const [before, news] = [aimed, screen.onframe?.(frame)];
    latest = frame;
    sinceGlance++;
    aimCamera(frame);
    ended = isLast(frame);
    playSound((band) => sounds(band, frame));
    if (frame.jumped || isLast(frame) || !speed) glance();
    else if (news || aimed !== before || sinceGlance >= FRAMES_PER_GLANCE)
      glancing ||= requestAnimationFrame(glance);
  }

  /** All that the page shows of a fight changes here, together: each change costs a slow phone a whole frame. */
  function glance(): void {
    cancelAnimationFrame(glancing);
    glancing = sinceGlance = 0;
    framing = aimed;
    standings = standingsOf(fight.placements, latest);
    raging = latest.tick >= RULES.rageAfter && !isLast(latest);
    screen.onglance?.(latest);
  }

  function aimCamera(frame: Frame): void {
    // Until the worker has drawn its first picture, the page's own stays.
    if (!aimed && frame.tick < HANDOVER_TICKS && !frame.summary) return;
    if (aimed && sinceGlance % FRAMES_PER_AIM && !frame.jumped) return;
    const shot = calm ? WHOLE_FLOOR : shotFor(fight.placements, fight.arena, frame, aimed?.shot);
    if (shot !== aimed?.shot) aimed = { shot, cut: frame.jumped };
  }

  function handOver(canvas: HTMLCanvasElement): OffscreenCanvas | undefined {
    if (handedOver.has(canvas)) return;
    handedOver.add(canvas);
    return canvas.transferControlToOffscreen();
  }

  const onlook = (canvas: HTMLCanvasElement, look: Look): void =>
    playback.cue({ look, canvas: handOver(canvas) });

  function open(): void {
    failed = false;
    playback.open();
    workers++;
  }

  onMount(() => {
    open();
    return () => {
      cancelAnimationFrame(glancing);
      playback.close();
    };
  });
  $effect(() => void (workers && playback.cue({ calm, numbers: options.numbers })));
  $effect(() => void (workers && playback.cue({ ...framing })));
  $effect(() => {
    if (!ended || !speed) return;
    const timer = setTimeout(() => screen.onsettle(), ENDING_MS);
    return () => clearTimeout(timer);
  });
  $effect(() => {
    playback.run(speed);
    // The figures catch up with the picture that a pause holds.
    if (!speed && sinceGlance) untrack(glance);
    return speed ? keepAwake() : undefined;
  });
</script>

<BattleLayout>
  {#snippet bar()}
    {#key workers}
      {#each standings as { percent }, side (side)}
        <Gauge
          {side}
          name={names[side]}
          {percent}
          onbar={(canvas, well) => playback.cue({ gauge: { side, canvas: handOver(canvas), well } })}
        />
      {/each}
    {/key}
    {@render screen.corner()}
  {/snippet}
  {#snippet stage()}
    <ArenaView arena={fight.arena} units={fight.placements} {framing}>
      {#key workers}<Sheet arena={fight.arena} {onlook} />{/key}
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
