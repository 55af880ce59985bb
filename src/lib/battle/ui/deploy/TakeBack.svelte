<!-- @component The button that floats by a picked unit, clear of the unit so that it can still be dragged. -->
<script lang="ts">
  import { playText } from '$lib/i18n/battle-play';
  import Button from '$lib/ui/Button.svelte';
  import undoIcon from '$lib/ui/icons/undo.svg?raw';
  import type { DeployContext } from '../../controller/deploying';
  import { kindOf, type Placement } from '../../rules/engine';

  let { unit, context, onclick }: { unit: Placement; context: DeployContext; onclick: () => void } = $props();

  /** What the button needs behind a unit, as a share of the floor's height. */
  const ROOM = 0.17;

  /** It keeps behind the unit where it can, so as not to hide the arrow to its first target. */
  const isBehind = $derived(Math.abs(unit.y) / context.arena.height < 0.5 - ROOM);
  const isBelow = $derived(isBehind === (unit.side === 0));
  const across = $derived(50 + (100 * unit.x) / context.arena.width);
  const down = $derived(50 + (100 * (unit.y + (isBelow ? 20 : -30))) / context.arena.height);
</script>

<div
  style:left="{across}%"
  style:top="{down}%"
  style:translate="-{across}% {isBelow ? '12px' : 'calc(-100% - 12px)'}"
>
  <Button icon={undoIcon} data-testid="take-back" {onclick}>
    {playText().takeBack}
    {#if context.limit.kind === 'bagua'}+{kindOf(context.ruleset, unit).cost}{/if}
  </Button>
</div>

<style>
  div {
    position: absolute;
    width: max-content;
    font-size: 14px;
    animation: fade-in var(--quick);
  }
</style>
