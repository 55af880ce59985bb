<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { talkText } from '$lib/i18n/merge-talk';
  import { piecesText } from '$lib/i18n/pieces';
  import { PURSE } from '$lib/save/part';
  import { save } from '$lib/save/save.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Counter from '$lib/ui/Counter.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import coin from '$lib/ui/icons/coin.svg?raw';
  import type { GameStore } from '../../controller/game-store.svelte';
  import { rulesetOf, type Game, type Piece } from '../../rules';
  import { DRAWINGS } from '../drawings';
  import { refusalText } from './narration';

  let { store, game, onclose }: { store: GameStore; game: Game; onclose: () => void } = $props();

  const text = $derived(talkText());
  const coins = $derived(save.read(PURSE));
  let tried = $state(false);
  const refusal = $derived(
    tried && store.latest?.kind === 'refused' && refusalText(store.latest.reason, game),
  );

  function buy(piece: Piece): void {
    tried = true;
    if (store.play({ kind: 'buy', piece })) onclose();
  }
</script>

<Dialog title={text.tools.shop} {onclose}>
  <div class="awning"><Counter icon={coin} label={appText().coins} value={coins} /></div>
  <div class="shelf">
    {#each rulesetOf(game).shop as { piece, price } (piece)}
      <Button
        data-testid="buy-{piece}"
        aria-disabled={game.stock[piece] === 0 || coins < price}
        onclick={() => buy(piece)}
      >
        <Drawing svg={DRAWINGS[piece]} size="min(64px, 12vh)" />
        {piecesText().name[piece]}
        <span aria-hidden="true"><Drawing svg={coin} size="20px" /> {price}</span>
        <span class="unseen">{text.shop.price(price)}</span>
        <span class="soft">{text.shop.left(game.stock[piece])}</span>
      </Button>
    {/each}
  </div>
  <p role="status" class={refusal ? 'refusal' : 'soft'}>{refusal || text.shop.note}</p>
</Dialog>

<style>
  .awning {
    padding: var(--space-1);
    border: var(--outline);
    border-radius: var(--radius) var(--radius) 4px 4px;
    background: repeating-linear-gradient(90deg, var(--vermilion) 0 9.09%, var(--on-pigment) 0 18.18%);
    text-align: center;
  }

  .shelf {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }

  .shelf > :global(.button) {
    position: relative;
    flex-direction: column;
    gap: 2px;
    padding-inline: 2px;
  }

  .shelf > :global(.button > .drawing) {
    border-radius: 50%;
    background: var(--meadow-sand);
  }

  .shelf > :global([aria-disabled='true'] > .drawing) {
    opacity: 0.6;
  }

  .soft {
    font-weight: 400;
  }

  p {
    min-height: 2.7rem;
    font-size: 0.9em;
    text-align: center;
  }

  /* On its side the shelf is one row, with the purse beside the title. */
  @media (max-height: 480px) and (orientation: landscape) {
    :global(dialog > .sheet.stack):has(> .shelf) {
      gap: var(--space-2);
      width: min(100%, 36rem);
      padding-block: var(--space-3);
    }

    .awning {
      position: absolute;
      top: var(--space-4);
      left: var(--space-4);
      padding: 0;
      border: 0;
      background: none;
    }

    .shelf {
      grid-auto-columns: 1fr;
      grid-auto-flow: column;
      grid-template-columns: none;
      font-size: 0.9em;
    }

    p {
      min-height: 0;
    }
  }
</style>
