<!-- @component The board in play. Aiming at a cell shows what the hand would do there. -->
<script lang="ts">
  import { loadWhen } from '$lib/platform/defer.svelte';
  import type { Snippet } from 'svelte';
  import type { BoardStore } from '../../controller/game-store.svelte';
  import { EMPTY, preview, refusalOf, tapOn, type Game, type Ruleset } from '../../rules';
  import Board from '../board/Board.svelte';
  import Cells from './Cells.svelte';

  interface Props {
    store?: BoardStore;
    rules: Ruleset;
    game?: Game;
    pointed?: number;
    /** A land or a look, and the code that draws it. */
    place?: string;
    lands?: typeof import('../lands');
    covered: boolean;
    /** Drawn over the ground, on the board's `.spot`s. */
    children?: Snippet;
  }
  let { store, rules, game, pointed, place, lands, covered, children }: Props = $props();

  let board: ReturnType<typeof Board>;
  let aimed = $state<number>();

  const ghost = loadWhen(
    () => game,
    () => import('./Ghost.svelte'),
  );

  /** An earlier game's result is not where the latest move was made. */
  const latest = $derived(game?.log === store?.game?.log ? store?.latest : undefined);
  const aim = $derived(
    game && !covered && aimed !== undefined && !refusalOf(game, tapOn(rules, aimed))
      ? { cell: aimed, ...preview(game, aimed) }
      : undefined,
  );

  const marks = $derived.by(() => {
    if (pointed === undefined || !game) return [];
    const piece =
      game.board[pointed] === EMPTY && tapOn(rules, pointed).kind !== 'boat' ? game.hand : undefined;
    return [{ cell: pointed, kind: 'pointed', piece } as const];
  });

  function ontap(cell: number): void {
    if (!store?.play(tapOn(rules, cell))) board.shake(cell);
  }
</script>

<div class="field">
  <Board
    bind:this={board}
    {rules}
    board={game?.board}
    move={latest?.kind === 'moved' ? latest : undefined}
    {marks}
    lean={aim}
    {place}
  >
    {#snippet scenery()}
      {#if lands && place && game}<lands.Scenery {place} {game} />{/if}
      {@render children?.()}
    {/snippet}
    {#if game}
      {#if aim && ghost.value}<ghost.value.default {game} {aim} />{/if}
      <Cells
        {game}
        {pointed}
        {covered}
        contents={lands?.cellContents}
        onpress={() => board.settle()}
        onaim={(cell) => (aimed = cell)}
        {ontap}
      />
    {/if}
  </Board>
</div>
