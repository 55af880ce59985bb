<!-- @component What merges into what, with the piece in hand picked out. The rules page tells it in words. -->
<script lang="ts">
  import { landsText } from '$lib/i18n/lands';
  import { piecesText } from '$lib/i18n/pieces';
  import Drawing from '$lib/ui/Drawing.svelte';
  import { laddersOf, rulesetOf, type Game } from '../../rules';
  import { DRAWINGS } from '../drawings';

  let { game }: { game: Game } = $props();

  const rules = $derived(rulesetOf(game));
  const landmark = $derived(rules.land?.landmark);
  /** A land shows the way to its landmark. */
  const ladder = $derived(
    laddersOf(rules).find((pieces) => pieces.at(-1) === landmark) ?? laddersOf(rules)[0],
  );
</script>

<div class="ladder scroll" style:--rungs={ladder.length} aria-hidden="true">
  {#each ladder as piece (piece)}
    <span class={{ held: piece === game.hand }}>
      <Drawing svg={DRAWINGS[piece]} />
    </span>
  {/each}
  {#if landmark && ladder.at(-1) === landmark}<b>{landsText().toRaise(piecesText().name[landmark])}</b>{/if}
</div>

<style>
  .ladder {
    display: grid;
    grid-area: talk;
    grid-template-columns: repeat(var(--rungs), minmax(0, 44px));
    place-content: center space-around;
    animation: fade-in var(--beat);
  }

  span {
    position: relative;
    display: grid;
    padding: 8%;
    border-radius: 30%;
  }

  span + span::before {
    content: '';
    position: absolute;
    top: 48%;
    left: -4px;
    width: 5px;
    height: 5px;
    border: solid var(--text-soft);
    border-width: 1.5px 1.5px 0 0;
    rotate: 45deg;
  }

  b {
    grid-area: 1 / -1;
    align-self: center;
    max-width: 7.5em;
    font-size: 13px;
    line-height: 1.15;
    text-align: center;
  }

  .held {
    background: var(--gold);
    forced-color-adjust: none;
  }

  /* It shares its place with the talk, which comes just before it. */
  :global(.talk:has(.scroll)) + .ladder {
    visibility: var(--beside-talk, hidden);
  }

  @container screen (min-aspect-ratio: 6/5) {
    .ladder {
      grid-template-columns: repeat(4, minmax(0, 48px));
      align-self: center;
      padding-block: var(--space-2);
    }

    b {
      grid-area: auto / 1 / auto / -1;
      max-width: none;
    }

    span:nth-child(4n + 5)::before {
      content: none;
    }
  }

  @container screen (min-aspect-ratio: 6/5) and (min-height: 600px) {
    .ladder {
      --beside-talk: visible;
      grid-area: ladder;
    }
  }
</style>
