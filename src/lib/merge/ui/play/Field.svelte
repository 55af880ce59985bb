<!-- @component The board in play. Aiming at a cell shows what the hand would do there. -->
<script lang="ts">
  import Drawing from '$lib/ui/Drawing.svelte';
  import type { Session } from '../../controller/session.svelte';
  import { BOMB, columnOf, EMPTY, moveAt, PLATE, preview, refusalOf, SIDE } from '../../rules';
  import Board from '../board/Board.svelte';
  import { spotAt } from '../board/spot';
  import { DRAWINGS } from '../drawings';
  import Cells from './Cells.svelte';

  let { session, pointed }: { session?: Session; pointed?: number } = $props();

  let board: ReturnType<typeof Board>;
  let aimed = $state<number>();
  let aiming = 0;

  const game = $derived(session?.table.game);
  const latest = $derived(session?.latest);
  const aim = $derived(
    game && aimed !== undefined && !refusalOf(game, moveAt(aimed))
      ? { cell: aimed, ...preview(game, aimed) }
      : undefined,
  );

  const marks = $derived.by(() => {
    if (pointed === undefined || !game) return [];
    const piece = game.board[pointed] === EMPTY ? game.hand : undefined;
    return [{ cell: pointed, kind: 'pointed', piece } as const];
  });

  const bubbleOnLeft = (cell: number, merging: number[]): boolean =>
    columnOf(cell) === SIDE - 1 || (columnOf(cell) > 0 && merging.includes(cell - SIDE + 1));

  /** Aiming waits for the frame that would show it, so a quick tap draws no ghost only to take it away. */
  function onaim(cell?: number): void {
    cancelAnimationFrame(aiming);
    aiming = requestAnimationFrame(() => (aimed = cell));
  }

  function ontap(cell: number): void {
    if (!session?.move(moveAt(cell))) board.shake(cell);
  }
</script>

<div class="field">
  <Board
    bind:this={board}
    board={game?.board}
    events={latest?.kind === 'moved' ? latest.events : undefined}
    {marks}
    lean={aim}
  >
    {#if game}
      {#if aim}
        <div class="aim" data-testid="ghost">
          <div
            class={['spot ghost', { over: game.hand === BOMB || aim.cell === PLATE }]}
            style={spotAt(aim.cell)}
          >
            {#if aim.cell !== PLATE}<Drawing svg={DRAWINGS[game.hand]} />{/if}
            {#if aim.makes}<span class={['makes', { left: bubbleOnLeft(aim.cell, aim.cells) }]}>
                <Drawing svg={DRAWINGS[aim.makes]} />
              </span>{/if}
          </div>
        </div>
      {/if}
      <Cells {game} {onaim} {ontap} />
    {/if}
  </Board>
</div>

<style>
  .aim {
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
