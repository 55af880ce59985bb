<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { talkText } from '$lib/i18n/merge-talk';
  import { piecesText } from '$lib/i18n/pieces';
  import { PURSE } from '$lib/save/part';
  import { save } from '$lib/save/save.svelte';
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
      <button
        type="button"
        data-testid="buy-{piece}"
        aria-disabled={game.stock[piece] === 0 || coins < price}
        onclick={() => buy(piece)}
      >
        <Drawing svg={DRAWINGS[piece]} size="min(72px, 15vh)" />
        <b class="plank">{piecesText().name[piece]}</b>
        <b class="price" aria-hidden="true"><Drawing svg={coin} size="20px" /> {price}</b>
        <span class="unseen">{text.shop.price(price)}</span>
        {#if piece in text.shop.uses}<small>{text.shop.uses[piece]}</small>{/if}
        <span class="soft">{text.shop.left(game.stock[piece])}</span>
      </button>
    {/each}
  </div>
  <p role="status" class={refusal ? 'refusal' : 'soft'}>{refusal || text.shop.note}</p>
</Dialog>

<style>
  .awning {
    --stripe: 11.111%;
    padding: var(--space-1) 0 18px;
    border-top: 2px solid var(--line);
    border-radius: var(--radius) var(--radius) 0 0;
    /* Nine stripes, each ending in a scallop. */
    background:
      repeating-linear-gradient(
          90deg,
          var(--vermilion) 0 var(--stripe),
          var(--gold) 0 calc(2 * var(--stripe))
        )
        top / 100% calc(100% - 14px) no-repeat,
      radial-gradient(25% 100% at 25% 0, var(--vermilion) 96%, #0000) 0 100% / calc(2 * var(--stripe)) 15px
        repeat-x,
      radial-gradient(25% 100% at 75% 0, var(--gold) 96%, #0000) 0 100% / calc(2 * var(--stripe)) 15px
        repeat-x;
    text-align: center;
  }

  .shelf {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    row-gap: var(--space-1);
  }

  button {
    position: relative;
    display: grid;
    align-content: start;
    justify-items: center;
    line-height: 1.3;
  }

  button:active > :global(.drawing) {
    scale: 0.92;
  }

  button > :global(.drawing) {
    z-index: 1;
    margin-bottom: -7px;
  }

  /* The planks of a row join into one shelf. */
  .plank {
    width: 100%;
    padding-top: 5px;
    border-block: 2px solid var(--line);
    background: linear-gradient(var(--ochre) 6px, var(--wood) 0);
    color: var(--on-pigment);
  }

  .price {
    padding: 2px var(--space-2) 3px;
    border: 2px solid var(--line);
    border-top: 0;
    border-radius: 0 0 var(--radius-small) var(--radius-small);
    background: var(--vermilion);
    color: var(--on-pigment);
  }

  [aria-disabled='true'] .price {
    border: 2px dashed var(--faint);
    border-top: 0;
    background: var(--well);
    color: var(--text-soft);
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
