<!-- @component Where each leaper will land: an arc from it to its footprints. -->
<script lang="ts">
  import type { BoardGrid, Game } from '../../rules';
  import { CELL } from '../board/paths';

  let { grid, leaps }: { grid: BoardGrid; leaps: NonNullable<Game['leaps']> } = $props();

  const middle = (cell: number): [number, number] => [
    (grid.columnOf(cell) + 0.5) * CELL,
    (grid.rowOf(cell) + 0.5) * CELL,
  ];

  function arc(from: number, to: number): string {
    const [[x1, y1], [x2, y2]] = [middle(from), middle(to)];
    return `M${x1} ${y1}Q${(x1 + x2) / 2 + (x1 === x2 ? 24 : 0)} ${Math.min(y1, y2) - 36} ${x2} ${y2}`;
  }
</script>

<svg viewBox="0 0 {grid.columns * CELL} {grid.rows * CELL}" preserveAspectRatio="none">
  {#each leaps as { from, to } (`${from} ${to}`)}
    <g class="leap" data-landing={to}>
      <path class="arc" d={arc(from, to)} />
      <g transform="translate({middle(to)})">
        <circle r="20" />
        <path class="soles" d="M-7 2v5M7 0v5" />
        <path class="toes" d="M-12-4h0m4-3h0m5 2h0M3-7h0m5-2h0m4 3h0" />
      </g>
    </g>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    fill: none;
    stroke: var(--wood);
    stroke-linecap: round;
  }

  /* Once the monkey is down. */
  .leap {
    animation: fade-in var(--beat) var(--beat) backwards;
  }

  .arc {
    stroke-dasharray: 0 7;
    stroke-width: 2.5;
    opacity: 0.6;
  }

  circle {
    fill: #ffd9bd;
    stroke-dasharray: 5 4;
    stroke-width: 2;
  }

  .soles {
    stroke-width: 8;
  }

  .toes {
    stroke-width: 3.5;
  }
</style>
