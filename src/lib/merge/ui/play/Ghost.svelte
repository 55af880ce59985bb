<!-- @component The hand over the board: faint where it is aimed, with what it would make. -->
<script lang="ts">
  import Drawing from '$lib/ui/Drawing.svelte';
  import { EMPTY, gridOf, rulesetOf, takesHand, type Game, type Piece } from '../../rules';
  import { spotAt } from '../board/cells';
  import { DRAWINGS } from '../drawings';

  let { game, aim }: { game: Game; aim: { cell: number; cells: number[]; makes: Piece | null } } = $props();

  const grid = $derived(gridOf(rulesetOf(game)));
  const column = $derived(grid.columnOf(aim.cell));
  const placing = $derived(takesHand(rulesetOf(game), game, aim.cell));
  const bubbleOnLeft = $derived(
    column === grid.columns - 1 || (column > 0 && aim.cells.includes(aim.cell - grid.columns + 1)),
  );
</script>

<div class="aim">
  <div
    data-testid="ghost"
    class={['spot ghost', { over: !placing || game.board[aim.cell] !== EMPTY }]}
    style={spotAt(grid, aim.cell)}
  >
    {#if placing}<Drawing svg={DRAWINGS[game.hand]} />{/if}
    {#if aim.makes}
      <span class={['makes', { left: bubbleOnLeft }]}><Drawing svg={DRAWINGS[aim.makes]} /></span>
    {/if}
  </div>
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
