<!-- @component What deployment draws over the floor: where to stand, the ghost, both cycles and the coach's changes. -->
<script lang="ts">
  import { playText } from '$lib/i18n/battle-play';
  import { elementsText } from '$lib/i18n/elements';
  import Figure from '$lib/ui/Figure.svelte';
  import type { Change } from '../../bot';
  import type { Deployer } from '../../controller/deployer.svelte';
  import { excessOf, type DeployContext, type Sight } from '../../controller/deploying';
  import { distance, homeSign, kindOf, LIMITS, overcomeBy, prospectsOf, zonesOf } from '../../rules/engine';
  import type { Placement, Point } from '../../rules/engine';
  import { BODY, SIDE_PAINT } from '../../stage';
  import { drawingOf } from '../../stage/drawings';
  import SightMarks from './SightMarks.svelte';

  interface Props {
    deployer: Deployer;
    context: DeployContext;
    changes: readonly Change[];
    sight?: Sight;
  }
  let { deployer, context, changes, sight }: Props = $props();

  const { ruleset, arena, side, foes } = $derived(context);
  const { width, height } = $derived(arena);
  const { ghost, standing } = $derived(deployer);
  const element = $derived((ghost ?? deployer.chosen)?.element);
  const overcome = $derived(element ? foes.filter((foe) => foe.element === overcomeBy(element)) : []);
  const refused = $derived(deployer.ghostRefusal);
  /** A zone holds units' centres, and its line goes round their bodies. */
  const rim = $derived(ruleset.numbers.edgeMargin - 3);
  const ghostThreads = $derived(ghost && !refused ? threadsOf(ghost) : []);
  // A sandbox's crowd would vanish under its threads.
  const threads = $derived(
    standing.length > LIMITS.units ? [] : standing.flatMap((unit) => threadsOf(unit, true)),
  );

  /** A unit swapped where it stood is drawn beside its successor. */
  const stepAside = (unit: Placement): Placement => ({ ...unit, x: unit.x + (unit.x > 0 ? -44 : 44) });

  /** From whoever feeds this unit, and to those that it feeds. */
  function threadsOf(unit: Placement, onlyFeeder = false): [Point, Point][] {
    const { feeder, feeds } = prospectsOf(ruleset, unit, standing);
    return [feeder, ...(onlyFeeder ? [] : feeds)].flatMap((i) =>
      i < 0 ? [] : [i === feeder ? [standing[i], unit] : [unit, standing[i]]],
    );
  }
</script>

{#snippet badge({ x, y }: Point, cycle: 'overcomes' | 'feeds')}
  <g
    class={cycle}
    transform="translate({Math.min(x + 15, width / 2 - 11)} {Math.max(y - 24, 11 - height / 2)})"
  >
    <circle r="10" />
    <text class="brush" y="5.5">{elementsText().brush[cycle]}</text>
  </g>
{/snippet}

{#snippet ring({ x, y }: Point)}
  <circle cx={x} cy={y - 8} r="29" stroke="var(--ink)" stroke-width="8" />
  <circle cx={x} cy={y - 8} r="29" stroke="var(--gold)" stroke-width="5" />
{/snippet}

{#snippet figure(unit: Placement, scale = 1)}
  {const kind = $derived(kindOf(ruleset, unit))}
  <g opacity=".6">
    <Figure
      svg={drawingOf(kind)}
      x={unit.x}
      y={unit.y + kind.radius * BODY.feet}
      size={kind.radius * BODY.size * scale}
      turn={0}
    />
  </g>
{/snippet}

{#snippet cross({ x, y }: Point)}
  <path class="cross" d="M{x - 11} {y - 19}l22 22m0-22l-22 22" />
{/snippet}

<svg
  viewBox="{-width / 2} {-height / 2} {width} {height}"
  aria-hidden="true"
  style:--side="var(--side-{side})"
  style:--wash={SIDE_PAINT[side]}
>
  {#if foes.length === 0}
    <rect class="veil" x={-width / 2} y={side ? 0 : -height / 2} {width} height={height / 2} />
  {/if}
  {#each zonesOf(ruleset, side, arena) as { left, top, right, bottom }, nth (nth)}
    <g class={{ empty: standing.length === 0 }} data-testid="zone">
      {#each ['halo', 'edge'] as line (line)}
        <rect
          class={line}
          x={left - rim}
          y={top - rim}
          width={right - left + 2 * rim}
          height={bottom - top + 2 * rim}
          rx="10"
        />
      {/each}
    </g>
  {/each}
  <!-- Terrain may lie where the words would. -->
  {#if standing.length === 0 && !arena.zones && !Object.values(arena.terrain ?? {}).flat().length}
    <text class="label" y={height * 0.27 * homeSign(side)} font-size={width / 17}>{playText().yourHalf}</text>
  {/if}
  {#each [...threads, ...ghostThreads] as [from, to], i (i)}
    <path
      class="thread"
      d="M{from.x} {from.y + 6}Q{(from.x + to.x) / 2} {(from.y + to.y) / 2 + 22} {to.x} {to.y + 6}"
    />
  {/each}
  {#if sight}<SightMarks {sight} />{/if}
  <!-- A picked unit's button needs the room that the badges take. -->
  {#if !ghost && deployer.army[deployer.picked]}
    {@render ring(deployer.army[deployer.picked])}
  {:else}
    {#each [...threads, ...ghostThreads] as [, to], i (i)}{@render badge(to, 'feeds')}{/each}
    {#each overcome.slice(0, LIMITS.units) as foe (foe)}{@render badge(foe, 'overcomes')}{/each}
  {/if}
  {#each excessOf(standing, context) as unit (unit)}<g data-testid="excess">{@render cross(unit)}</g>{/each}
  {#each changes as change (change)}
    <g data-testid="change">
      {#if change.kind !== 'added'}
        {const from = $derived(
          'to' in change && !distance(change.from, change.to) ? stepAside(change.from) : change.from,
        )}
        {#if 'to' in change}<path class="trail" d="M{from.x} {from.y}L{change.to.x} {change.to.y}" />{/if}
        {@render figure(from, 0.7)}
        {#if change.kind !== 'moved'}{@render cross(from)}{/if}
      {/if}
      {#if 'to' in change}{@render ring(change.to)}{/if}
    </g>
  {/each}
  {#if ghost}
    <g data-testid="ghost">
      {@render figure(ghost)}
      {#if refused}{@render cross(ghost)}{/if}
    </g>
  {/if}
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: none;
    stroke-linecap: round;
    pointer-events: none;
  }

  .edge {
    fill: var(--wash);
    fill-opacity: 0.04;
    stroke: var(--side);
    stroke-width: 2.5;
  }

  /* The wash lies over the units, and would pale them. */
  .empty .edge {
    fill-opacity: 0.13;
  }

  /* So that the line shows on any floor. */
  .halo {
    stroke: var(--on-pigment);
    stroke-width: 5.5;
    stroke-opacity: 0.7;
  }

  /* The other side's half, while its army is hidden. */
  .veil {
    fill: var(--ink);
    fill-opacity: 0.22;
  }

  text {
    fill: var(--on-pigment);
    text-anchor: middle;
  }

  .brush {
    font-size: 16px;
  }

  .label {
    fill: var(--ink);
    font-weight: 700;
  }

  .overcomes {
    fill: var(--vermilion);
  }

  .feeds {
    fill: var(--pine);
  }

  .thread {
    stroke: var(--pine);
    stroke-width: 4;
  }

  .thread,
  .trail {
    stroke-dasharray: 0 7;
  }

  .cross {
    stroke: var(--vermilion);
    stroke-width: 5;
    filter: drop-shadow(0 0 1px var(--on-pigment)) drop-shadow(0 0 0 var(--on-pigment));
  }

  .trail {
    stroke: var(--ink);
    stroke-width: 3;
  }
</style>
