<script lang="ts">
  import { talkText } from '$lib/i18n/merge-talk';
  import { address } from '$lib/platform/address';
  import { loadWhen } from '$lib/platform/load-when.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import chartIcon from '$lib/ui/icons/chart.svg?raw';
  import homeIcon from '$lib/ui/icons/home.svg?raw';
  import type { Table } from '../../controller/table';
  import type { Game } from '../../rules';
  import ShareGame from '../review/ShareGame.svelte';
  import Tally from './Tally.svelte';

  let {
    table,
    game,
    onagain,
    onclose,
  }: { table: Table; game: Game; onagain: () => void; onclose: () => void } = $props();

  const text = $derived(talkText().result);
  const record = $derived(table.kind === 'own' && game.score > table.toBeat);
  let reviewing = $state(false);
  const review = loadWhen(
    () => reviewing,
    () => import('../review/Review.svelte'),
  );
</script>

<Dialog title={record ? text.record : text[game.over!]} {onclose}>
  <div class="result" data-testid="result" data-ending={game.over}>
    {#if record}<p class="ending soft">{text[game.over!]}</p>{/if}
    <Tally {table} {game} {record} />
    <div class="stack">
      <Button look="primary" onclick={onagain}>{text.again}</Button>
      {#if game.turns > 0}
        <div class="row">
          <Button icon={chartIcon} onclick={() => (reviewing = true)}>{text.review}</Button>
          {#if game.mode !== 'practice'}<ShareGame {game} />{/if}
        </div>
      {/if}
      <Button icon={homeIcon} href={address('/merge/')}>{talkText().menu.leave}</Button>
      {#if review.failed}<p role="status" class="refusal">{text.reviewFailed}</p>{/if}
    </div>
  </div>
</Dialog>
{#if reviewing && review.value}<review.value.default {game} onclose={() => (reviewing = false)} />{/if}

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

  .row > :global(.button) {
    padding-inline: 0;
  }

  @media (max-height: 480px) {
    :global(.card):has(> .result) {
      width: min(100%, 44rem);
    }
  }
</style>
