<!-- @component The hand over the board: faint where it is aimed, with what it would make, and solid as it lands. -->
<script lang="ts">
  import Drawing from '$lib/ui/Drawing.svelte';
  import { BOMB, columnOf, PLATE, SIDE, type Piece } from '../../rules';
  import { spotAt } from '../board/spot';
  import { DRAWINGS } from '../drawings';
  import Landing from './Landing.svelte';

  interface Props {
    hand: Piece;
    aim?: { cell: number; cells: number[]; makes: Piece | null };
    /** The cell last pressed or played. */
    landing?: number;
  }
  let { hand, aim, landing }: Props = $props();

  const bubbleOnLeft = (cell: number, merging: number[]): boolean =>
    columnOf(cell) === SIDE - 1 || (columnOf(cell) > 0 && merging.includes(cell - SIDE + 1));
</script>

<div class="aim">
  {#if aim}
    <div
      data-testid="ghost"
      class={['spot ghost', { over: hand === BOMB || aim.cell === PLATE }]}
      style={spotAt(aim.cell)}
    >
      {#if aim.cell !== PLATE}<Drawing svg={DRAWINGS[hand]} />{/if}
      {#if aim.makes}<span class={['makes', { left: bubbleOnLeft(aim.cell, aim.cells) }]}>
          <Drawing svg={DRAWINGS[aim.makes]} />
        </span>{/if}
    </div>
  {/if}
  <Landing piece={hand} cell={landing} />
</div>

<style>
  .aim {
    contain: size layout;
    position: absolute;
    inset: var(--rim);
    pointer-events: none;
  }

  .ghost {
    border-radius: 26%;
    background: #fff6;
    box-shadow: inset 0 0 0 2px #fffc;
  }

  .ghost > :global(.drawing) {
    opacity: 0.65;
  }

  .over {
    background: none;
  }

  .over > :global(.drawing) {
    opacity: 0.9;
    scale: 0.7;
    translate: 18% -18%;
  }

  /* Clear of the finger, and of the pieces that lean in from the four sides. */
  .makes {
    position: absolute;
    bottom: 88%;
    left: 78%;
    display: grid;
    width: 72%;
    padding: 5%;
    border: var(--outline);
    border-radius: 50% 50% 50% 12%;
    background: var(--on-pigment);
    animation: fade-in var(--quick);
  }

  .left {
    left: -50%;
    border-radius: 50% 50% 12%;
  }
</style>
