<!-- @component Draws a board, as wide as its box. It takes no taps: `children` are laid over the field for that. -->
<script lang="ts">
  import { loadWhen } from '$lib/platform/load-when.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import { untrack, type Snippet } from 'svelte';
  import { columnOf, EMPTY, emptyBoard, rowOf, type Board, type GameEvent, type Piece } from '../../rules';
  import plate from '../art/plate.svg?raw';
  import { DRAWINGS } from '../drawings';
  import { spotAt } from './spot';
  import Meadow from './Meadow.svelte';

  /** `played` is the player's move, `better` the bot's, and `pointed` where to tap next. */
  interface Mark {
    cell: number;
    kind: 'played' | 'better' | 'pointed';
    /** Drawn faintly inside the ring. */
    piece?: Piece;
  }

  interface Props {
    /** Without one, the meadow is empty. */
    board?: Board;
    /** What led to `board`. They are animated whenever the board changes; leave them out for a jump. */
    events?: readonly GameEvent[];
    marks?: readonly Mark[];
    /** The pieces on `cells` lean towards `cell`. */
    lean?: { cell: number; cells: readonly number[] };
    /** What a screen reader says of a board with no `children`. */
    label?: string;
    children?: Snippet;
  }
  let { board, events, marks = [], lean, label, children }: Props = $props();

  let scene: HTMLElement;

  // Without it the board still follows the game, only with no animation.
  const motion = loadWhen(
    () => board,
    () => import('./motion'),
  );

  const shown = $derived(board ?? emptyBoard());
  const occupied = $derived([...shown.keys()].filter((cell) => shown[cell] !== EMPTY));
  const happened = $derived(events);
  $effect(() => {
    void [shown, happened];
    untrack(() => motion.value)?.animateTurn(scene, happened ?? []);
  });

  /** A tap on `cell` was refused. */
  export function shake(cell: number): void {
    motion.value?.shake(scene, cell);
  }

  export const settle = (): void => motion.value?.settle(scene);

  const towards = (cell: number): string | undefined =>
    lean?.cells.includes(cell)
      ? `--dx:${Math.sign(columnOf(lean.cell) - columnOf(cell))};--dy:${Math.sign(rowOf(lean.cell) - rowOf(cell))}`
      : undefined;
</script>

<div class="board" role={label && 'img'} aria-label={label}>
  <div class="frame">
    <div class="scene" bind:this={scene} aria-hidden="true">
      <Meadow board={shown} />
      <div class="spot dish"><Drawing svg={plate} /></div>
      {#each occupied as cell (cell)}
        {const leaning = $derived(towards(cell))}
        <div class={['spot piece', { leaning }]} style="{spotAt(cell)};{leaning}" data-spot={cell}>
          <Drawing svg={DRAWINGS[shown[cell] as Piece]} />
        </div>
      {/each}
      {#each marks as { cell, kind, piece } (kind + cell)}
        <div class="spot mark {kind}" style={spotAt(cell)} data-mark={kind} data-at={cell}>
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
  }

  .frame {
    --rim: 2.3cqw;
    position: relative;
    aspect-ratio: 1;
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
    top: calc(var(--y, 0) * 100% / 6);
    left: calc(var(--x, 0) * 100% / 6);
    display: grid;
    width: calc(100% / 6);
    height: calc(100% / 6);
    transform-origin: 50% 85%;
  }

  .dish {
    border-radius: 2.8cqw 0 4cqw;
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

  [data-spot='0'] > :global(*) {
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

  @media (prefers-reduced-motion: no-preference) {
    .leaning > :global(*) {
      animation: beg 260ms 6 alternate ease-in-out;
    }

    .pointed {
      animation: point var(--slow) 6 alternate ease-in-out;
    }
  }

  @media (prefers-reduced-motion: reduce) {
    .piece > :global(*) {
      transition: none;
    }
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
