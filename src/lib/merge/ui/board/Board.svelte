<!-- @component Draws a board, as wide as its box. It takes no taps: `children` are laid over the field for that. -->
<script lang="ts">
  import { loadWhen } from '$lib/platform/defer.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import { untrack, type Snippet } from 'svelte';
  import type { PlayedMove } from '../../controller/moves';
  import { gridOf, type Board, type Piece, type Ruleset } from '../../rules';
  import plate from '../art/plate.svg?raw';
  import { DRAWINGS } from '../drawings';
  import { spotAt } from './cells';
  import { figuresFor, type Figure } from './figures';
  import Meadow from './Meadow.svelte';

  /** `played` is the player's move, `better` the bot's, and `pointed` where to tap next. */
  interface Mark {
    cell: number;
    kind: 'played' | 'better' | 'pointed';
    /** Drawn faintly inside the ring. */
    piece?: Piece;
  }

  interface Props {
    rules: Ruleset;
    /** Without one, the meadow is empty. */
    board?: Board;
    /** What led to `board`. It is animated whenever the board changes; leave it out for a jump. */
    move?: PlayedMove;
    marks?: readonly Mark[];
    /** The pieces on `cells` lean towards `cell`. */
    lean?: { cell: number; cells: readonly number[] };
    /** What a screen reader says of a board with no `children`. */
    label?: string;
    /** A land or a look: its name, which sets the colours, and what it draws over the ground. */
    place?: string;
    scenery?: Snippet;
    children?: Snippet;
  }
  let { rules, board, move, marks = [], lean, label, place, scenery, children }: Props = $props();

  let scene: HTMLElement;

  // Without it the board still follows the game, only with no animation.
  const motion = loadWhen(
    () => board,
    () => import('./motion'),
  );

  const grid = $derived(gridOf(rules));
  const shown = $derived(board ?? grid.emptyBoard());
  let drawn: Figure[] = [];
  const figures = $derived.by(() => {
    drawn = figuresFor(grid.cells, shown, drawn);
    return drawn;
  });
  const played = $derived(move);
  $effect(() => {
    void [shown, played];
    untrack(() => motion.value?.animateTurn(scene, grid, played));
  });

  /** A tap on `cell` was refused. */
  export const shake = (cell: number): void => motion.value?.shake(scene, grid, cell);

  export const settle = (): void => motion.value?.settle(scene, grid);

  function towards(cell: number): string | undefined {
    if (!lean?.cells.includes(cell)) return undefined;
    const right = Math.sign(grid.columnOf(lean.cell) - grid.columnOf(cell));
    return `--dx:${right};--dy:${Math.sign(grid.rowOf(lean.cell) - grid.rowOf(cell))}`;
  }

  /** The plate's stand is part of the frame: it follows the frame's corner, and is square along its edges. */
  const standCorners = $derived.by(() => {
    const [column, row] = [grid.columnOf(grid.plate), grid.rowOf(grid.plate)];
    const edges = [column === 0, row === 0, column === grid.columns - 1, row === grid.rows - 1];
    return edges.map((edge, i) => ['4cqw', '0', '2.8cqw'][+edge + +edges[(i + 1) % 4]]).join(' ');
  });
</script>

<div
  class="board"
  style:--columns={grid.columns}
  style:--rows={grid.rows}
  data-place={place}
  role={label && 'img'}
  aria-label={label}
>
  <div class="frame">
    <div class="scene" bind:this={scene} aria-hidden="true">
      <Meadow {rules} board={shown} />
      <div class="spot dish" style="{spotAt(grid, grid.plate)};border-radius:{standCorners}">
        <Drawing svg={plate} />
      </div>
      {@render scenery?.()}
      {#each figures as { key, piece, cell } (key)}
        {const leaning = $derived(towards(cell))}
        <div
          class={['spot piece', { leaning, plated: cell === grid.plate }]}
          style="{spotAt(grid, cell)};{leaning}"
          data-spot={cell}
        >
          <Drawing svg={DRAWINGS[piece]} />
        </div>
      {/each}
      {#each marks as { cell, kind, piece } (kind + cell)}
        <div class="spot mark {kind}" style={spotAt(grid, cell)} data-mark={kind} data-at={cell}>
          {#if piece}<Drawing svg={DRAWINGS[piece]} />{/if}
        </div>
      {/each}
    </div>
    {@render children?.()}
  </div>
</div>

<style>
  .board {
    container: board / inline-size;
    width: 100%;
    isolation: isolate;
    /* The frame and the marks are part of the picture. */
    forced-color-adjust: none;
  }

  .frame {
    --rim: 2.3cqw;
    position: relative;
    aspect-ratio: var(--columns) / var(--rows);
    border: var(--outline);
    border-radius: 5cqw;
    /* Lacquered wood, with a gold fitting on each corner. */
    background:
      linear-gradient(90deg, #0000 9%, var(--meadow-frame) 0 91%, #0000 0),
      linear-gradient(var(--gold) 9%, var(--meadow-frame) 0 91%, var(--gold) 0);
    box-shadow:
      inset 0 -0.7cqw 0 var(--shadow),
      0 1.2cqw 0 var(--shadow);
  }

  .scene {
    contain: size layout;
    position: absolute;
    inset: var(--rim);
    border-radius: 2.8cqw;
    background: var(--meadow-grass);
    box-shadow: 0 0 0 2px var(--line);
  }

  .board :global(.spot) {
    contain: size layout;
    position: absolute;
    display: grid;
    width: calc(100% / var(--columns));
    height: calc(100% / var(--rows));
    transform-origin: 50% 85%;
  }

  .dish {
    background: var(--meadow-frame);
    box-shadow: 0 0 0 2px var(--line);
  }

  .dish > :global(*) {
    translate: 0 -8%;
    scale: 0.96;
  }

  .piece > :global(*) {
    transform-origin: 50% 85%;
    transition: transform var(--quick) var(--spring);
  }

  .plated > :global(*) {
    transform: translateY(-19%) scale(0.76);
  }

  .leaning > :global(*) {
    transform: translate(calc(var(--dx) * 13%), calc(var(--dy) * 13%)) rotate(calc(var(--dx) * 11deg))
      scale(1.06);
  }

  .mark {
    border: 0.9cqw solid var(--gold);
    border-radius: 28%;
    box-shadow:
      0 0 0 2px var(--ink),
      inset 0 0 0 2px var(--ink);
    animation: fade-in var(--beat);
  }

  .played {
    border: 0.9cqw dashed var(--vermilion);
    box-shadow: none;
  }

  .mark > :global(*) {
    opacity: 0.6;
  }

  :global([data-motion='full']) .leaning > :global(*) {
    animation: beg 260ms 6 alternate ease-in-out;
  }

  :global([data-motion='full']) .pointed {
    animation: point var(--slow) 6 alternate ease-in-out;
  }

  :global([data-motion='reduced']) .piece > :global(*) {
    transition: none;
  }

  @keyframes beg {
    to {
      translate: calc(var(--dx) * 7%) calc(var(--dy) * 7%);
    }
  }

  @keyframes point {
    to {
      scale: 1.15;
    }
  }
</style>
