<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { talkText } from '$lib/i18n/merge-talk';
  import { piecesText } from '$lib/i18n/pieces';
  import { PURSE } from '$lib/save/purse';
  import { save } from '$lib/save/save.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Counter from '$lib/ui/Counter.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import coin from '$lib/ui/icons/coin.svg?raw';
  import type { Session } from '../../controller/session.svelte';
  import { PRICES, SHOP_ITEMS, type Game, type ShopItem } from '../../rules';
  import { DRAWINGS } from '../drawings';

  let { session, game, onclose }: { session: Session; game: Game; onclose: () => void } = $props();

  const text = $derived(talkText());
  const coins = $derived(save.read(PURSE));
  let tried = $state(false);
  const refusal = $derived(
    tried && session.latest?.kind === 'refused' && text.refusal[session.latest.reason],
  );

  function buy(piece: ShopItem): void {
    tried = true;
    if (session.move({ kind: 'buy', piece })) onclose();
  }
</script>

<Dialog title={text.tools.shop} {onclose}>
  <div class="awning"><Counter icon={coin} label={appText().coins} value={coins} /></div>
  <div class="shelf">
    {#each SHOP_ITEMS as piece (piece)}
      <Button
        data-testid="buy-{piece}"
        aria-disabled={game.stock[piece] === 0 || coins < PRICES[piece]}
        onclick={() => buy(piece)}
      >
        <Drawing svg={DRAWINGS[piece]} size="min(64px, 12vh)" />
        {piecesText().name[piece]}
        <span aria-hidden="true"><Drawing svg={coin} size="20px" /> {PRICES[piece]}</span>
        <span class="unseen">{text.shop.price(PRICES[piece])}</span>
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

  @media (max-height: 480px) and (orientation: landscape) {
    .shelf {
      grid-template-columns: repeat(4, 1fr);
      font-size: 0.85em;
    }
  }
</style>
