<!-- @component The ground: grass, with sandy paths wherever the field is open, and a pond in each hole. -->
<script lang="ts">
  import { EMPTY, gridOf, type Board, type Ruleset } from '../../rules';
  import { CELL, pathOutline } from './paths';

  let { rules, board }: { rules: Ruleset; board: Board } = $props();

  const grid = $derived(gridOf(rules));
  const holes = $derived([...Array(grid.size).keys()].filter((cell) => !grid.cells.includes(cell)));
  const outline = $derived(pathOutline(rules, board));

  /** One copy of `shape` for each cell, starting from the cell's top left corner. */
  const drawOn = (cells: number[], shape: string): string =>
    cells.map((cell) => `M${grid.columnOf(cell) * CELL} ${grid.rowOf(cell) * CELL}${shape}`).join('');
  const strew = (picked: (cell: number) => boolean, shape: string): string =>
    drawOn(grid.field.filter(picked), shape);

  // Something grows where four cells meet, which shows the grid on a wide stretch of sand.
  const crossing = (cell: number): boolean => grid.rowOf(cell) > 0 && grid.columnOf(cell) > 0;
  const blooms = (cell: number): boolean => crossing(cell) && cell % 4 === grid.rowOf(cell) % 3;
</script>

<svg
  viewBox="0 0 {grid.columns * CELL} {grid.rows * CELL}"
  preserveAspectRatio="none"
  aria-hidden="true"
  fill="none"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path class="mown" d={strew((cell) => (grid.rowOf(cell) + grid.columnOf(cell)) % 2 > 0, 'h60v60h-60z')} />
  <path class="blade" d={strew((cell) => cell % 5 < 3, 'm8 22l-2-4m5 4l1-5m39 32l-1-4m4 4l2-4')} />
  <path class="bank" d={outline} />
  <path class="sand" d={outline} />
  <path class="pebble" d={strew((cell) => board[cell] === EMPTY && cell % 5 < 2, 'm21 36h2m14-12h0m4 5h0')} />
  <path class="pebble" d={strew((cell) => board[cell] === EMPTY && cell % 5 > 2, 'm36 38h2m-15-14h0')} />
  <path class="tuft" d={strew(crossing, 'm-5 4q-3-4-3-7 4 1 5 4 0-6 3-9 3 3 3 9 1-3 5-4 0 3-3 7z')} />
  <path class="petals" d={strew(blooms, 'm0-6h0m3 2h0m-1 3.5h0m-4 0h0m-1-3.5h0')} />
  <path class="pollen" d={strew(blooms, 'm0-3h0')} />
  <path class="pond" d={drawOn(holes, 'm5 30q0-25 25-25t25 25-25 25-25-25z')} />
  <path class="ripple" d={drawOn(holes, 'm17 25h12m3 12h11')} />
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }

  .mown {
    fill: var(--meadow-mown);
  }

  .blade {
    stroke: var(--meadow-blade);
    stroke-width: 1.5;
  }

  .bank {
    fill: var(--meadow-bank);
    stroke: var(--meadow-blade);
    stroke-width: 4;
  }

  .sand {
    fill: var(--meadow-sand);
    translate: 0 1.5px;
  }

  .pebble {
    stroke: var(--meadow-bank);
    stroke-width: 2.5;
  }

  .tuft {
    fill: var(--meadow-blade);
  }

  .petals {
    stroke: var(--meadow-petal);
    stroke-width: 4;
  }

  .pond {
    fill: var(--scene-water);
    stroke: var(--line);
    stroke-width: 2;
  }

  .ripple {
    stroke: var(--meadow-petal);
    stroke-width: 2;
  }

  .pollen {
    stroke: var(--gold-shade);
    stroke-width: 3;
  }
</style>
