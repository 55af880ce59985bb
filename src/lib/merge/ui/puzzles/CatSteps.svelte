<!-- @component An arrow from each cat to where it would step if nothing got in its way. -->
<script lang="ts">
  import { gridOf, rulesetOf, type Game, type GameEvent } from '../../rules';
  import { FIRST_CHOICE } from '../../rules/puzzle';
  import { walk } from '../../rules/walkers';
  import { spotAt } from '../board/cells';

  let { game }: { game: Game } = $props();

  const grid = $derived(gridOf(rulesetOf(game)));
  const steps = $derived.by(() => {
    const events: GameEvent[] = [];
    if (!game.over)
      walk({ rules: rulesetOf(game), board: [...game.board], events }, grid.plate, FIRST_CHOICE);
    return events.flatMap((event) => (event.kind === 'walked' ? event.walks : []));
  });
  const angleOf = (step: number): number => (Math.abs(step) === 1 ? step * 90 : step > 0 ? 180 : 0);
</script>

{#each steps as { from, to } (from)}
  <svg class="spot" style={spotAt(grid, from)} viewBox="-30 -30 60 60" data-cat-step={to}>
    <path d="M0-41l8 10-8-2-8 2z" transform="rotate({angleOf(to - from)})" />
  </svg>
{/each}

<style>
  svg.spot[data-cat-step] {
    z-index: 1;
    overflow: visible;
    fill: var(--vermilion);
    stroke: var(--on-pigment);
    stroke-width: 3;
    stroke-linejoin: round;
    paint-order: stroke;
    pointer-events: none;
  }
</style>
