<script lang="ts">
  import { playText } from '$lib/i18n/merge-play';
  import { piecesText } from '$lib/i18n/pieces';
  import Drawing from '$lib/ui/Drawing.svelte';
  import type { Game } from '../../rules';
  import { DRAWINGS } from '../drawings';

  let { game }: { game?: Game } = $props();

  const names = $derived(piecesText().name);
</script>

<div
  class={['hand', { again: game && game.log.length % 2 }]}
  data-testid={game && 'hand'}
  data-piece={game?.hand}
>
  {#if game}
    <Drawing svg={DRAWINGS[game.hand]} label={playText().hand(names[game.hand])} />
    <b aria-hidden="true">{names[game.hand]}</b>
    {#if game.waiting[0]}
      <span class="next">
        <Drawing svg={DRAWINGS[game.waiting[0]]} label={playText().waiting(names[game.waiting[0]])} />
      </span>
    {/if}
  {/if}
</div>

<style>
  /* A moon gate. */
  .hand {
    position: relative;
    grid-area: hand;
    place-self: center;
    width: var(--hand);
    height: var(--hand);
    margin: 0;
    forced-color-adjust: none;
    padding: calc(var(--hand) * 0.08) calc(var(--hand) * 0.13);
    border: var(--outline);
    border-radius: 50%;
    background: radial-gradient(90% 38% at 50% 98%, var(--meadow-grass) 98%, #0000), var(--meadow-sand);
    box-shadow:
      inset 0 0 0 4px var(--gold),
      inset 0 0 0 6px var(--line),
      0 3px 0 var(--shadow);
    /* On a layer shared with the hand, WebKit blanks the board for a moment as the piece's animation ends. */
    will-change: transform;
  }

  /* Each move swaps the animation for its twin, which starts it again without drawing the piece afresh. */
  .hand > :global(.drawing) {
    animation: come var(--beat) var(--spring);
  }

  .again > :global(.drawing) {
    animation-name: come-again;
  }

  b {
    position: absolute;
    bottom: -2px;
    left: 50%;
    padding: 0 var(--space-2);
    border: var(--outline);
    border-radius: var(--radius-small);
    background: var(--vermilion);
    color: var(--on-pigment);
    font-size: max(12px, var(--hand) * 0.11);
    line-height: 1.3;
    white-space: nowrap;
    translate: -50%;
  }

  .next {
    position: absolute;
    top: 0;
    right: -4%;
    display: grid;
    width: 36%;
    border: var(--outline);
    border-radius: 50%;
    background: var(--meadow-sand);
  }

  :global([data-motion='full']) .hand {
    --entrance: scale(0.5) rotate(-14deg);
  }

  @keyframes come {
    from {
      opacity: 0.5;
      transform: var(--entrance, none);
    }
  }

  @keyframes come-again {
    from {
      opacity: 0.5;
      transform: var(--entrance, none);
    }
  }
</style>
