<!-- @component Stamps the name of a piece that is new to the player, or grand and new to this board. -->
<script lang="ts">
  import { piecesText } from '$lib/i18n/pieces';
  import { playSound } from '$lib/platform/sound.svelte';
  import Seal from '$lib/ui/Seal.svelte';
  import type { GameUpdate } from '../../controller/game-store.svelte';
  import { gridOf, rulesetOf, type Piece } from '../../rules';
  import { beatsOf } from '../board/beats';

  let { latest }: { latest?: GameUpdate } = $props();

  const GRAND_POINTS = 1000;
  const AFTER_MERGE_MS = 300;

  let stamped: Piece[] = [];
  let seal = $state.raw<{ piece: Piece; low: boolean }>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  $effect(() => {
    if (latest?.kind === 'restarted') stamped = [];
    if (latest?.kind !== 'moved') return;
    const { before, known, events } = latest;
    const rules = rulesetOf(before);
    const grid = gridOf(rules);
    for (const [event, at] of beatsOf(events)) {
      if (event.kind !== 'merged' || stamped.includes(event.into)) continue;
      const piece = event.into;
      if (
        known.includes(piece) &&
        (rules.pieces[piece].points < GRAND_POINTS || before.board.includes(piece))
      )
        continue;
      stamped.push(piece);
      // Only the last of a chain is stamped, on the half of the board away from it.
      clearTimeout(timer);
      timer = setTimeout(() => {
        seal = { piece, low: grid.rowOf(event.cell) < grid.rows / 2 };
        playSound((instruments) => instruments.drum({ delay: 0.24, volume: 0.6 }));
      }, at + AFTER_MERGE_MS);
    }
  });

  $effect(() => () => clearTimeout(timer));
</script>

{#if seal}
  {#key seal}
    <div
      class={{ low: seal.low }}
      data-testid="seal"
      aria-hidden="true"
      onanimationend={(event) => event.target === event.currentTarget && (seal = undefined)}
    >
      <Seal text={piecesText().brush[seal.piece]} />
    </div>
  {/key}
{/if}

<style>
  div {
    z-index: 2;
    grid-area: board;
    place-self: start center;
    margin-block: calc(var(--board) * 0.12);
    font-size: calc(var(--board) * 0.11);
    white-space: nowrap;
    pointer-events: none;
    animation: fade-in var(--beat) 1.1s reverse forwards;
  }

  .low {
    align-self: end;
  }
</style>
