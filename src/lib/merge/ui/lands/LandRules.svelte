<!-- @component A land's cards on the rules page: its new thing, and the way to its landmark. -->
<script lang="ts">
  import { landsText } from '$lib/i18n/lands';
  import { grouped } from '$lib/i18n/numbers';
  import { piecesText } from '$lib/i18n/pieces';
  import { coinsAt, laddersOf, startGame, type Piece, type Ruleset } from '../../rules';
  import PieceRow from '../pages/PieceRow.svelte';
  import Rule from '../pages/Rule.svelte';
  import Postcard from './Postcard.svelte';

  let { rules }: { rules: Ruleset } = $props();

  const text = $derived(landsText());
  const [mode] = $derived(Object.keys(rules.modes));
  const { landmark } = $derived(rules.land!);
  const ladder = $derived(laddersOf(rules).find((pieces) => pieces.includes(landmark)));
  const asked = $derived([...new Map(rules.orders?.list.map((order) => [order.piece, order])).values()]);
  const scored = (piece: Piece): [Piece, string] => [piece, grouped(rules.pieces[piece].points)];
  const isMatched = (piece: Piece): boolean =>
    Object.values(rules.pieces).some(({ wild }) => wild?.matches.includes(piece));

  const details = $derived.by(() => {
    const { name } = piecesText();
    const ofPieces = Object.entries(rules.pieces).map(([piece, { grows, makes, opens, leaps }]) => {
      if (grows) return text.rules.growth(name[piece], grows, name[makes!]);
      return opens ? text.rules.chest(coinsAt(rules, opens)) : leaps && text.rules.leaps;
    });
    const orders = rules.orders && text.rules.orders(rules.orders.needed, rules.orders.list.length);
    return [text.land[mode].tip, ...ofPieces, orders, rules.boat && text.rules.boat]
      .filter(Boolean)
      .join(' ');
  });
</script>

<Rule words={[text.land[mode].line, details]}>
  <div><Postcard game={startGame(rules, mode, 1)} /></div>
</Rule>
<Rule
  words={[
    text.rules.landmark,
    `${text.land[mode].aim} ${ladder ? text.rules.wild(isMatched(ladder[0])) : ''}`,
  ]}
>
  {#if ladder}
    <PieceRow pieces={ladder.map(scored)} ladder />
  {:else}
    <PieceRow
      pieces={[
        ...asked.map(({ piece, steps, within }): [Piece, string, string] => [
          piece,
          text.moreSteps(steps),
          text.rules.within(within),
        ]),
        scored(landmark),
      ]}
    />
  {/if}
</Rule>

<style>
  div {
    width: min(100%, 13rem);
    margin-inline: auto;
  }
</style>
