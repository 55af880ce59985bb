<!-- @component Someone else's game: the score to beat, the board to try, and the replay. -->
<script lang="ts">
  import { fullDay } from '$lib/i18n/dates';
  import { mergeReviewText } from '$lib/i18n/merge-review';
  import { grouped } from '$lib/i18n/numbers';
  import { piecesText } from '$lib/i18n/pieces';
  import { address } from '$lib/platform/address';
  import Button from '$lib/ui/Button.svelte';
  import playIcon from '$lib/ui/icons/play.svg?raw';
  import Page from '$lib/ui/Page.svelte';
  import Stars from '$lib/ui/Stars.svelte';
  import { purchasesIn } from '../../controller/moves';
  import { dayOfSeed, rulesetOf, starsAt, type Game } from '../../rules';
  import Replay from '../review/Replay.svelte';

  let { game, hash }: { game: Game; hash: string } = $props();

  const text = $derived(mergeReviewText());
  const bought = $derived(purchasesIn(game));
  let replay: Replay;
</script>

<Page title={text.brush.shared} back={address('/merge/')}>
  <div class="letter scroll">
    <Replay bind:this={replay} {game}>
      {#snippet heading()}
        <div class="boast signboard">
          <span class="soft">
            {piecesText().mode[game.mode]}
            {game.mode === 'daily' ? fullDay(dayOfSeed(game.seed)) : ''} · {text.toBeat}
          </span>
          <b data-testid="score" data-value={game.score}>{grouped(game.score)}</b>
          <Stars count={starsAt(rulesetOf(game), game.mode, game.score)} size="24px" />
          {#if bought}<span class="soft">{text.bought(bought)}</span>{/if}
        </div>
      {/snippet}
      <div class="row">
        <Button look="primary" href={address(`/merge/play/${hash}`)}>{text.tryBoard}</Button>
        <Button icon={playIcon} onclick={() => replay.watch()}>{text.watch}</Button>
      </div>
    </Replay>
  </div>
</Page>

<style>
  .letter {
    --rod: var(--vermilion);
    width: min(100% - 10px, 58rem);
    margin: auto;
    padding: var(--space-3) var(--space-4);
  }

  .boast {
    --text-soft: var(--on-pigment);
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    align-items: center;
    justify-content: center;
    text-align: center;
  }

  .soft {
    width: 100%;
  }

  b {
    color: var(--gold);
    font-size: clamp(1.8rem, 6vh, 3rem);
    line-height: 1.1;
  }

  .row > :global(.button) {
    flex-basis: auto;
    padding-inline: 6px;
  }
</style>
