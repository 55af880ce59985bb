<!-- @component Turns touches and keys on the arena into the deployer's presses, slides and lifts. -->
<script lang="ts">
  import { playText } from '$lib/i18n/battle-play';
  import { announce } from '$lib/ui/announcer.svelte';
  import { ARROWS, claimFocus, keyOf } from '$lib/ui/keyboard';
  import { trackPointers } from '$lib/ui/pointers';
  import type { Snippet } from 'svelte';
  import type { Deployer } from '../../controller/deployer.svelte';
  import { isOnFloor, kindsOf, nearestUnit, type DeployContext } from '../../controller/deploying';
  import { homeSign, nearestSpot, type Point, type UnitKind } from '../../rules/engine';
  import { unitWords, zoneWords } from './words';

  let { deployer, context, children }: { deployer: Deployer; context: DeployContext; children: Snippet } =
    $props();

  /** In pixels for a touch. In floor units for the cursor, which it lets reach any unit in whole steps. */
  const REACH = 22;
  const STEP = { whole: 30, small: 10 };

  const { ruleset, arena, side } = $derived(context);
  let cursor = $derived<Point>(
    nearestSpot(ruleset, { x: 0, y: 4 * STEP.whole * homeSign(side) }, side, arena),
  );
  /** The floor may have the focus on a phone too, where the cursor would mean nothing. */
  let hasKeyboard = $state(false);
  let floor: HTMLElement;
  /** The pointer that the deployer follows. */
  let leader: number | undefined;

  /** Through the floor's box as it is now: the phone may have turned since the last touch. */
  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = floor.getBoundingClientRect();
    return {
      x: ((clientX - left) / width - 0.5) * arena.width,
      y: ((clientY - top) / height - 0.5) * arena.height,
    };
  }

  const touchReach = (): number => (REACH * arena.width) / floor.clientWidth;

  /** A finger that comes down while another is on the floor waits: it is a tap if it lifts where it is. */
  $effect(() =>
    trackPointers(floor, {
      onpress(event) {
        if (deployer.isPressed && leader !== undefined) return;
        leader = event.pointerId;
        deployer.press(pointOf(event), touchReach());
      },
      onmove(event) {
        if (leader === undefined || leader === event.pointerId) deployer.slide(pointOf(event));
      },
      onlift(event) {
        if (leader === event.pointerId) deployer.lift();
        else deployer.tapAside(pointOf(event), touchReach());
        if (!deployer.isPressed) leader = undefined;
      },
      oncancel() {
        leader = undefined;
        deployer.reset();
        deployer.slide();
      },
    }),
  );

  /** A press on the shelf, which places its kind if it is dragged here. */
  let fromShelf: { kind: UnitKind; pointerId: number } | undefined;

  export function expect(kind: UnitKind, { pointerId, button }: PointerEvent): void {
    fromShelf = button ? undefined : { kind, pointerId };
  }

  function dragFromShelf(event: PointerEvent): void {
    if (fromShelf?.pointerId !== event.pointerId || deployer.isPressed) return;
    const at = pointOf(event);
    if (!isOnFloor(at, arena)) return deployer.slide();
    if (deployer.chosen !== fromShelf.kind) deployer.choose(fromShelf.kind);
    deployer.reset();
    deployer.slide(at);
  }

  function dropFromShelf(event: PointerEvent): void {
    if (fromShelf?.pointerId !== event.pointerId) return;
    const isChosen = deployer.chosen === fromShelf.kind;
    fromShelf = undefined;
    if (deployer.isPressed) return;
    if (isChosen && event.type === 'pointerup' && isOnFloor(pointOf(event), arena))
      deployer.tapAside(pointOf(event), 0);
    deployer.slide();
  }

  /** A mouse's other buttons take a unit back. */
  function onpointerdown(event: PointerEvent): void {
    if (event.button) deployer.takeBack(nearestUnit(ruleset, deployer.army, pointOf(event), touchReach()));
  }

  /** It goes all over the floor, to cross between zones and to ask about foes. */
  function moveCursor([right, down]: [number, number], step: number): void {
    const within = (at: number, length: number): number => {
      const edge = length / 2 - ruleset.numbers.edgeMargin;
      return Math.max(-edge, Math.min(edge, at));
    };
    cursor = {
      x: within(cursor.x + right * step, arena.width),
      y: within(cursor.y + down * step, arena.height),
    };
    // The cursor takes over from a unit that a click had picked.
    if (!deployer.isPressed) deployer.picked = -1;
    deployer.slide(cursor);
    const units = [...deployer.standing, ...context.foes];
    const unit = units[nearestUnit(ruleset, units, cursor, REACH)];
    const isTheirs = unit ? unit.side !== side : cursor.y * homeSign(side) < 0;
    const whose = isTheirs ? playText().label(playText().enemy) : '';
    announce(whose + (unit ? unitWords(unit, context) : zoneWords(cursor, arena)));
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
      deployer.takeBack(
        deployer.picked >= 0 ? deployer.picked : nearestUnit(ruleset, deployer.army, cursor, REACH),
      );
    else return;
    event.preventDefault();
  }

  function onshortcut(event: KeyboardEvent): void {
    hasKeyboard = true;
    const kind = kindsOf(context)[[...'1234567890'].indexOf(keyOf(event))];
    if (event.key === 'Escape') deployer.reset();
    if (!kind || event.ctrlKey || event.metaKey || event.altKey) return;
    deployer.choose(kind);
    deployer.slide(cursor);
    floor.focus();
  }
</script>

<svelte:window
  onkeydown={onshortcut}
  onpointermove={dragFromShelf}
  onpointerup={dropFromShelf}
  onpointercancel={dropFromShelf}
/>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  bind:this={floor}
  class={{ keyboard: hasKeyboard }}
  role="application"
  tabindex="0"
  aria-label={playText().arena}
  aria-describedby="deploy-keys line-ups"
  {onpointerdown}
  onpointerleave={() => deployer.isPressed || deployer.slide()}
  {onkeydown}
  {@attach claimFocus}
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
    touch-action: manipulation;
  }

  div:not(.keyboard) {
    outline: none;
  }

  .keyboard:focus-visible > span {
    position: absolute;
    width: 36px;
    height: 36px;
    border: 3px solid var(--ink);
    border-radius: var(--radius-small);
    box-shadow: 0 0 0 3px var(--gold);
    translate: -50% -50%;
  }
</style>
