<!-- @component The piece in hand, and every piece that follows it. -->
<script lang="ts">
  import { piecesText } from '$lib/i18n/pieces';
  import { puzzlesText } from '$lib/i18n/puzzles';
  import Drawing from '$lib/ui/Drawing.svelte';
  import { queueOf } from '../../puzzles';
  import type { Game } from '../../rules';
  import { DRAWINGS } from '../drawings';
  import Hand from '../play/Hand.svelte';

  let { game }: { game: Game } = $props();
</script>

<div class="queue">
  <Hand game={game.steps === 0 ? undefined : game} />
  {#if queueOf(game).length > 0}<ol aria-label={puzzlesText().queue} data-testid="queue">
      {#each queueOf(game) as piece, nth (game.draws + nth)}
        <li data-piece={piece}><Drawing svg={DRAWINGS[piece]} label={piecesText().name[piece]} /></li>
      {/each}
    </ol>{/if}
</div>

<style>
  .queue {
    display: grid;
    grid-template: 'hand queue' auto / var(--hand) minmax(0, 1fr);
    align-items: center;
  }

  /* A path that leads into the moon gate. */
  ol {
    z-index: -1;
    display: flex;
    grid-area: queue;
    align-items: center;
    justify-self: start;
    max-width: calc(100% + 14px);
    height: calc(var(--hand) * 0.68);
    margin-left: -14px;
    padding-inline: 17px 10px;
    border: var(--outline);
    border-radius: 0 2em 2em 0;
    background: var(--meadow-sand);
    box-shadow:
      inset 0 -5px 0 var(--meadow-grass),
      0 3px 0 var(--shadow);
  }

  li {
    display: grid;
    width: calc(var(--hand) * 0.58);
    min-width: 0;
  }
</style>
