<script lang="ts">
  import { talkText } from '$lib/i18n/merge-talk';
  import { address } from '$lib/platform/address';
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
  let reviewing = $state(false);
</script>

<Dialog title={text[game.over!]} wide={innerHeight < 480} {onclose}>
  <div class="result" data-testid="result" data-ending={game.over}>
    <Tally {table} {game} />
    <div class="stack">
      <Button look="primary" onclick={onagain}>{text.again}</Button>
      {#if game.turns > 0}
        <div class="row">
          <Button icon={chartIcon} onclick={() => (reviewing = true)}>{text.review}</Button>
          {#if game.mode !== 'practice'}<ShareGame {game} />{/if}
        </div>
      {/if}
      <Button icon={homeIcon} href={address('/merge/')}>{talkText().menu.leave}</Button>
      {#if reviewing}
        {#await import('../review/Review.svelte') then { default: Review }}
          <Review {game} onclose={() => (reviewing = false)} />
        {:catch}
          <p role="status" class="refusal">{text.reviewFailed}</p>
        {/await}
      {/if}
    </div>
  </div>
</Dialog>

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
</style>
