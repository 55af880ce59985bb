<!-- @component Turns touches and keys on the arena into the deployer's presses, slides and lifts. -->
<script lang="ts">
  import { playText } from '$lib/i18n/battle-play';
  import { announce } from '$lib/ui/announcer.svelte';
  import { ARROWS } from '$lib/ui/arrows';
  import type { Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import type { Deployer } from '../../controller/deployer.svelte';
  import { nearestUnit, type DeployContext } from '../../controller/deploying';
  import { ELEMENT_ORDER, homeSign, nearestSpot, type Point } from '../../rules';
  import { unitWords, zoneWords } from './words';

  let { deployer, context, children }: { deployer: Deployer; context: DeployContext; children: Snippet } =
    $props();

  /** In pixels for a touch. In floor units for the cursor, which it lets reach any unit in whole steps. */
  const REACH = 22;
  const STEP = { whole: 30, small: 10 };

  const { arena, side } = $derived(context);
  let cursor = $derived<Point>({ x: 0, y: 4 * STEP.whole * homeSign(side) });
  let floor: HTMLElement;

  /** Through the floor's box as it is now: the phone may have turned since the last touch. */
  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = floor.getBoundingClientRect();
    return {
      x: ((clientX - left) / width - 0.5) * arena.width,
      y: ((clientY - top) / height - 0.5) * arena.height,
    };
  }

  function onpointerdown(event: PointerEvent): void {
    // A second finger means a pinch.
    if (!event.isPrimary) return deployer.reset();
    const reach = (REACH * arena.width) / floor.clientWidth;
    if (event.button) return deployer.takeBack(nearestUnit(deployer.army, pointOf(event), reach));
    floor.setPointerCapture(event.pointerId);
    deployer.press(pointOf(event), reach);
  }

  // Chromium takes a quick drag for a fling, and spends the next tap on stopping it, even where nothing scrolls.
  $effect(() =>
    on(floor, 'touchmove', (event) => event.touches.length === 1 && event.preventDefault(), {
      passive: false,
    }),
  );

  function moveCursor([right, down]: [number, number], step: number): void {
    cursor = nearestSpot({ x: cursor.x + right * step, y: cursor.y + down * step }, side, arena);
    deployer.slide(cursor);
    const unit = deployer.standing[nearestUnit(deployer.standing, cursor, REACH)];
    announce(unit ? unitWords(unit, arena) : zoneWords(cursor, arena));
  }

  /** On a unit, one press lifts it and the next puts it down. */
  function enter(): void {
    if (deployer.isPressed) {
      deployer.lift();
      deployer.picked = -1;
    } else {
      deployer.press(cursor, REACH);
      if (deployer.picked < 0) deployer.lift();
    }
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (ARROWS[key]) moveCursor(ARROWS[key], shiftKey ? STEP.small : STEP.whole);
    else if (key === 'Enter' || key === ' ') enter();
    else if (key === 'Delete' || key === 'Backspace')
      deployer.takeBack(deployer.isPressed ? deployer.picked : nearestUnit(deployer.army, cursor, REACH));
    else return;
    event.preventDefault();
  }

  function onshortcut({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    const element = ELEMENT_ORDER[Number(key) - 1];
    if (key === 'Escape') deployer.reset();
    if (!element || ctrlKey || metaKey || altKey) return;
    deployer.choose(element);
    deployer.slide(cursor);
    floor.focus();
  }
</script>

<svelte:window onkeydown={onshortcut} />

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  bind:this={floor}
  role="application"
  tabindex="0"
  aria-label={playText().arena}
  aria-describedby="deploy-keys line-ups"
  {onpointerdown}
  onpointermove={(event) => event.isPrimary && deployer.slide(pointOf(event))}
  onpointerup={() => deployer.lift()}
  onpointercancel={() => deployer.reset()}
  onpointerleave={() => deployer.slide()}
  {onkeydown}
>
  {@render children()}
  <span
    style:left="{50 + (100 * cursor.x) / arena.width}%"
    style:top="{50 + (100 * cursor.y) / arena.height}%"
  ></span>
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    cursor: crosshair;
    touch-action: pinch-zoom;
  }

  :focus-visible > span {
    position: absolute;
    width: 36px;
    height: 36px;
    border: 3px solid var(--ink);
    border-radius: var(--radius-small);
    box-shadow: 0 0 0 3px var(--gold);
    translate: -50% -50%;
  }
</style>
