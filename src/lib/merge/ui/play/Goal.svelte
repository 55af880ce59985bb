<!-- @component The mode, and the way to the next star, or to the score that there is to beat. -->
<script lang="ts">
  import { talkText } from '$lib/i18n/merge-talk';
  import { grouped } from '$lib/i18n/numbers';
  import { piecesText } from '$lib/i18n/pieces';
  import Progress from '$lib/ui/Progress.svelte';
  import Stars from '$lib/ui/Stars.svelte';
  import type { GameStore } from '../../controller/game-store.svelte';
  import { modeOf, rulesetOf, starsAt, type Game } from '../../rules';

  let { store, game }: { store: GameStore; game: Game } = $props();

  const text = $derived(talkText().goal);
  const shared = $derived(store.kind === 'shared');
  const stars = $derived(starsAt(rulesetOf(game), game.mode, game.score));
  const nextStar = $derived(shared ? undefined : modeOf(rulesetOf(game), game.mode).stars[stars]);
  const target = $derived(nextStar ?? Math.max(store.toBeat, shared ? 0 : game.score));
  const label = $derived(nextStar ? text.nextStar : text.toBeat);
</script>

<div class="goal" data-testid="goal">
  <b>{shared ? label : piecesText().mode[game.mode]}</b>
  {#if store.kind === 'practice'}
    <span>{text.unsaved}</span>
  {:else}
    <Progress {label} share={game.score < target ? game.score / target : 1} />
    <span title={label}>{grouped(target)}</span>
    {#if !shared}{#key stars}<Stars count={stars} size="18px" />{/key}{/if}
  {/if}
</div>

<style>
  .goal {
    display: flex;
    grid-area: goal;
    gap: 2px var(--space-2);
    align-items: center;
    justify-content: center;
    padding: 0 var(--space-3);
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: inset 0 0 0 2px var(--card-shade);
    font-size: 14px;
    white-space: nowrap;
  }

  .goal > :global(div) {
    flex: 1;
  }

  :global([data-motion='full']) .goal > :global(.stars:has(> :not(.unearned))) {
    animation: shine var(--slow) var(--spring);
  }

  @keyframes shine {
    from {
      scale: 1.8;
    }
  }

  @container screen (min-aspect-ratio: 6/5) {
    .goal {
      flex-wrap: wrap;
      place-content: center space-between;
      padding-block: var(--space-1);
    }

    .goal > :global(div) {
      flex-basis: 100%;
      order: 1;
    }
  }

  /* Here `layout.css` leaves it no row. */
  @container screen (max-aspect-ratio: 6/5) and (max-height: 530px) {
    .goal {
      display: none;
    }
  }
</style>
