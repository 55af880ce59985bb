<!-- @component What this game is for, on the board's frame, where no hint covers it: a landmark, or else the next building. -->
<script lang="ts">
  import { landsText } from '$lib/i18n/lands';
  import { piecesText } from '$lib/i18n/pieces';
  import Plaque from '$lib/ui/Plaque.svelte';
  import { Savings } from '$lib/village';
  import { rulesetOf, type Game } from '../../rules';
  import { DRAWINGS } from '../drawings';
  import { AIM_TURNS, landmarkProgress } from '../lands/words';

  let { game }: { game: Game } = $props();

  const landmark = $derived(rulesetOf(game).land?.landmark);
</script>

<div>
  {#if landmark && !game.board.includes(landmark)}
    {const { have, needed } = $derived(landmarkProgress(game))}
    {const text = $derived(landsText())}
    {const name = $derived(piecesText().name[landmark])}
    <Plaque
      drawing={DRAWINGS[landmark]}
      line={game.turns < AIM_TURNS
        ? text.forVillage(name)
        : text.progress(name, have, needed, text.land[game.mode].parts)}
      share={have / needed}
    />
  {:else}
    <Savings />
  {/if}
</div>

<style>
  /* Its foot rests on the inner edge of the frame. It has a size of its own, so new words move nothing else. */
  div {
    contain: size layout;
    z-index: 2;
    display: grid;
    grid-area: board;
    place-content: end center;
    align-self: start;
    height: max(calc(var(--board-width) * 0.023), 11px);
    pointer-events: none;
  }

  @container screen (min-aspect-ratio: 6/5) and (max-height: 599px) {
    div {
      height: 16px;
    }
  }
</style>
