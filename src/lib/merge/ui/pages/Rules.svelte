<!-- @component The rule book. Every picture and number comes from the rules themselves. -->
<script lang="ts">
  import { mergePagesText } from '$lib/i18n/merge-pages';
  import { grouped } from '$lib/i18n/numbers';
  import { piecesText } from '$lib/i18n/pieces';
  import Drawing from '$lib/ui/Drawing.svelte';
  import coin from '$lib/ui/icons/coin.svg?raw';
  import stepsIcon from '$lib/ui/icons/steps.svg?raw';
  import Stars from '$lib/ui/Stars.svelte';
  import { laddersOf, modeOf, PRACTICE, type Piece, type Ruleset } from '../../rules';
  import plate from '../art/plate.svg?raw';
  import { DRAWINGS } from '../drawings';
  import LandRules from '../lands/LandRules.svelte';
  import { KEYS } from '../play/commands';
  import { modeLine, specialPieces } from './catalogue';
  import Example from './Example.svelte';
  import { mergeExamples, pieceExample, type Example as Setup } from './examples';
  import PieceRow from './PieceRow.svelte';
  import Rule from './Rule.svelte';

  let { rules }: { rules: Ruleset } = $props();

  const text = $derived(mergePagesText());
  const words = $derived(text.rules);
  const [mainLadder, ...sideLadders] = $derived(laddersOf(rules));
  const { walkers, others } = $derived(specialPieces(rules));
  const { odds, steps } = $derived(modeOf(rules, PRACTICE));
  /** A corner of a full board. */
  const crowd = $derived([2, 1, 0, 3, 0, 2, 1, 2, 0].map((rung) => mainLadder[rung % mainLadder.length]));
  /** Any other is a land's own, or out of its reach. */
  const isLeftByWalker = ([first]: readonly Piece[]): boolean =>
    walkers.some((piece) => rules.pieces[piece].walks!.leaves === first);
  const scored = (piece: Piece): [Piece, string] => [piece, grouped(rules.pieces[piece].points)];
</script>

{#snippet example(words: string[], setup: Setup | undefined)}
  {#if setup}<Rule {words}><Example {rules} example={setup} label={text.tryIt(words[0])} /></Rule>{/if}
{/snippet}

{#snippet ladder(pieces: readonly Piece[])}
  <Rule words={text.pieceRules[pieces[0]]}><PieceRow pieces={pieces.map(scored)} ladder /></Rule>
{/snippet}

<div class="rules" translate="yes">
  {#if rules.land}<LandRules {rules} />{/if}
  {@render example(words.merge, mergeExamples(rules).merge)}
  {@render ladder(mainLadder)}
  {@render example(words.chain, mergeExamples(rules).chain)}
  {#each walkers as piece (piece)}{@render example(text.pieceRules[piece], pieceExample(rules, piece))}{/each}
  {#each sideLadders.filter(isLeftByWalker) as pieces (pieces)}{@render ladder(pieces)}{/each}
  <Rule words={words.plate}>
    <div class="sum" aria-hidden="true">
      <Drawing svg={DRAWINGS[mainLadder[2] ?? mainLadder[1]]} size="60px" /> ⇄
      <span class="dish">
        <Drawing svg={plate} size="76px" /><Drawing svg={DRAWINGS[walkers[0] ?? mainLadder[0]]} size="52px" />
      </span>
    </div>
  </Rule>
  {#each others as piece (piece)}{@render example(text.pieceRules[piece], pieceExample(rules, piece))}{/each}
  <Rule words={words.odds}>
    <PieceRow pieces={odds.map(([piece, percent]) => [piece, `${percent}%`])} />
  </Rule>
  <Rule words={words.end}>
    <div class="sum" aria-hidden="true">
      {#if steps}<Drawing svg={stepsIcon} size="40px" /> {steps} → 0{/if}
      <span class="crowd">
        {#each crowd as piece, nth (nth)}<Drawing svg={DRAWINGS[piece]} size="28px" />{/each}
      </span>
    </div>
  </Rule>
  <Rule words={words.shop}>
    <div class="sum">
      {text.points(rules.pointsPerCoin)} = <Drawing svg={coin} size="32px" label={text.coins(1)} />
    </div>
    <PieceRow
      pieces={rules.shop.map(({ piece, price, stock }) => [piece, text.coins(price), text.stock(stock)])}
    />
  </Rule>
  <Rule words={rules.land ? [words.modes[0]] : words.modes}>
    <dl>
      {#each Object.entries(rules.modes) as [mode, { stars }] (mode)}
        <dt><b>{piecesText().mode[mode]}</b> <span class="soft">{modeLine(rules, mode)}</span></dt>
        <dd class="goals">
          {#each stars as score, nth (nth)}
            <span><Stars count={nth + 1} size="12px" />{grouped(score)}</span>
          {/each}
        </dd>
      {/each}
    </dl>
  </Rule>
  <Rule words={words.keys}>
    <dl>
      {#each Object.entries(KEYS) as [does, key] (key)}
        <dt>{text.keys[does as keyof typeof text.keys]}</dt>
        <dd><kbd>{key}</kbd></dd>
      {/each}
    </dl>
  </Rule>
</div>

<style>
  .rules {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-4);
  }

  .sum {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    font-size: 1.3rem;
    font-weight: 700;
  }

  .dish {
    display: grid;
    justify-items: center;
  }

  .dish > :global(*) {
    grid-area: 1 / 1;
  }

  .crowd {
    display: grid;
    grid-template-columns: repeat(3, auto);
    margin-left: var(--space-5);
    padding: 2px;
    border: var(--outline);
    border-radius: var(--radius-small);
    background: var(--meadow-grass);
  }

  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--space-2);
    align-items: center;
    font-size: 0.9rem;
    line-height: 1.2;
    text-align: left;
  }

  dt {
    display: grid;
  }

  dd {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    justify-content: end;
  }

  .goals span {
    display: grid;
    justify-items: center;
    min-width: 4.3em;
    font-size: 0.85em;
  }

  kbd {
    padding: 2px var(--space-2) var(--space-1);
    border: var(--outline);
    border-radius: var(--radius-small);
    box-shadow: inset 0 -3px 0 var(--card-shade);
    font: inherit;
    font-weight: 700;
  }
</style>
