<script lang="ts">
  import { shortDay } from '$lib/i18n/dates';
  import { talkText } from '$lib/i18n/merge-talk';
  import { address } from '$lib/platform/address';
  import { loadWhen } from '$lib/platform/defer.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import chartIcon from '$lib/ui/icons/chart.svg?raw';
  import homeIcon from '$lib/ui/icons/home.svg?raw';
  import { firstTry, ofAnotherDay, today, unlockedLink } from '../../controller/daily';
  import type { FinishedGame, GameStore } from '../../controller/game-store.svelte';
  import { purchasesIn } from '../../controller/moves';
  import { dayOfSeed } from '../../rules';
  import { closeView, openView, returnToBoard, sharedAddress } from '../addresses';
  import ShareGame from '../review/ShareGame.svelte';
  import Tally from './Tally.svelte';

  let { store, result, reviewing }: { store: GameStore; result: FinishedGame; reviewing: boolean } = $props();

  const text = $derived(talkText().result);
  const { game, kind } = $derived(result);
  const record = $derived(kind === 'own' && game.score > result.toBeat);
  const ownDaily = $derived(game.mode === 'daily' && !store.guest);
  const todayWaits = $derived(ownDaily && ofAnotherDay(game) && firstTry(today()) === 'unplayed');
  const friendsLink = $derived(ownDaily ? unlockedLink() : undefined);
  const friendBought = $derived(store.guest?.friend ? purchasesIn(store.guest.friend) : 0);
  const review = loadWhen(
    () => reviewing,
    () => import('../review/Review.svelte'),
  );

  /** A game that has begun since, in this tab or another, is carried on and never replaced. */
  function playOn(): void {
    if (store.game?.over) store.restart();
    else store.open(true);
    returnToBoard();
  }
</script>

<Dialog title={record ? text.record : text[game.over!]} screen onclose={() => closeView('board')}>
  <div class="result" data-testid="result" data-ending={game.over}>
    {#if record}<p class="ending soft">{text[game.over!]}</p>{/if}
    <Tally {...result} {record} />
    <div class="stack">
      {#if ownDaily && ofAnotherDay(game)}
        <p class="note">{text.earlierDay(shortDay(dayOfSeed(game.seed)), todayWaits)}</p>
      {:else if friendBought}
        <p class="note">{text.theyBought(friendBought)}</p>
      {/if}
      <Button look="primary" onclick={playOn}>
        {store.underWay ? talkText().menu.resume : todayWaits ? text.playToday : text.again}
      </Button>
      {#if friendsLink}<Button href={sharedAddress(friendsLink)}>{text.friendsLink}</Button>{/if}
      {#if game.turns > 0}
        <div class="row">
          <Button icon={chartIcon} onclick={() => openView('review')}>{text.review}</Button>
          {#if kind !== 'practice'}<ShareGame {game} />{/if}
        </div>
      {/if}
      <Button icon={homeIcon} href={address('/merge/')}>{talkText().menu.leave}</Button>
      {#if review.failed}<p role="status" class="refusal">{text.reviewFailed}</p>{/if}
    </div>
  </div>
</Dialog>
{#if reviewing && review.value}
  {#key game}<review.value.default {game} onclose={() => closeView('result')} />{/key}
{/if}

<style>
  .result {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-5);
    align-items: center;
  }

  .result > :global(*) {
    flex: 1 1 16rem;
    min-width: 0;
  }

  .result > .ending {
    flex-basis: 100%;
    margin-block: calc(-1 * var(--space-3)) calc(-1 * var(--space-2));
    text-align: center;
  }

  .note {
    font-size: 0.9em;
    text-align: center;
  }

  .row > :global(.button) {
    padding-inline: 0;
  }

  @media (max-height: 480px) {
    :global(dialog > .sheet.stack):has(> .result) {
      width: min(100%, 44rem);
    }
  }
</style>
