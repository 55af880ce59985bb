<!-- @component Inside the floor's SVG: a unit's reach, an arrow to its first target, and a lobbed one for its power. -->
<script lang="ts">
  import type { Sight } from '../../controller/deploying';
  import { distance, type Point } from '../../rules/engine';

  let { sight }: { sight: Sight } = $props();
  const { unit, range, target, mark } = $derived(sight);

  /** An arrow keeps this clear of the bodies at its ends. */
  const CLEAR = 20;
</script>

{#snippet arrow(to: Point, testid: string, bow: number)}
  {const end = $derived(Math.max(CLEAR + 4, distance(unit, to) - CLEAR))}
  {const shaft = $derived(`M${CLEAR} 0Q${(CLEAR + end) / 2} ${-bow} ${end} 0`)}
  {const degrees = (y: number, x: number): number => (Math.atan2(y, x) * 180) / Math.PI}
  <g
    data-testid={testid}
    transform="translate({unit.x} {unit.y - 6})rotate({degrees(to.y - unit.y, to.x - unit.x)})"
  >
    <path class="halo" d={shaft} />
    <path d={shaft} stroke-dasharray={bow ? '1 8' : '9 8'} />
    <path
      class="head"
      d="M4 0l-15 8 4-8-4-8z"
      transform="translate({end})rotate({degrees(2 * bow, end - CLEAR)})"
    />
  </g>
{/snippet}

<g style:color="var(--side-{unit.side})">
  <circle data-testid="reach" cx={unit.x} cy={unit.y} r={range} />
  {#if mark && mark !== target}{@render arrow(mark, 'mark', 50)}{/if}
  {#if target}{@render arrow(target, 'target', 0)}{/if}
</g>

<style>
  g {
    stroke: currentColor;
    stroke-width: 3.5;
    stroke-linejoin: round;
  }

  circle {
    fill: var(--on-pigment);
    fill-opacity: 0.12;
    stroke-width: 2.5;
    stroke-dasharray: 2 7;
  }

  .halo {
    stroke: var(--on-pigment);
    stroke-width: 7;
    stroke-opacity: 0.7;
  }

  .head {
    fill: currentColor;
    stroke: var(--on-pigment);
    stroke-width: 1.5;
  }
</style>
