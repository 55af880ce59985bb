<!-- @component The board in play. Aiming at a cell shows what the hand would do there. -->
<script lang="ts">
  import { loadWhen } from '$lib/platform/load-when.svelte';
  import { held, holdForOnePaint } from '$lib/ui/held.svelte';
  import type { Happening, Session } from '../../controller/session.svelte';
  import { EMPTY, moveAt, preview, refusalOf, type Game } from '../../rules';
  import Board from '../board/Board.svelte';
  import Cells from './Cells.svelte';

  interface Props {
    session?: Session;
    /** The game to draw, and what led to it. They may be a frame behind the session. */
    drawn?: Game;
    latest?: Happening;
    pointed?: number;
  }
  let { session, drawn: game, latest, pointed }: Props = $props();

  let board: ReturnType<typeof Board>;
  let aimed = $state<number>();
  let landing = $state<number>();

  const ghost = loadWhen(
    () => game,
    () => import('./Ghost.svelte'),
  );

  const aim = $derived.by(
    held(() =>
      game && aimed !== undefined && !refusalOf(game, moveAt(aimed))
        ? { cell: aimed, ...preview(game, aimed) }
        : undefined,
    ),
  );

  const marks = $derived.by(() => {
    if (pointed === undefined || !game) return [];
    const piece = game.board[pointed] === EMPTY ? game.hand : undefined;
    return [{ cell: pointed, kind: 'pointed', piece } as const];
  });

  function onpress(cell?: number): void {
    landing = cell;
    board.settle();
  }

  function ontap(cell: number): void {
    if (ghost.value) holdForOnePaint();
    landing = session?.move(moveAt(cell)) ? cell : undefined;
    if (landing === undefined) board.shake(cell);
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
      {#if ghost.value}<ghost.value.default hand={game.hand} {aim} {landing} />{/if}
      <Cells game={session?.table.game ?? game} {onpress} onaim={(cell) => (aimed = cell)} {ontap} />
    {/if}
  </Board>
</div>
