<!-- @component The rule book. Every picture and number comes from the rules themselves. -->
<script lang="ts">
  import { mergePagesText } from '$lib/i18n/merge-pages';
  import { grouped } from '$lib/i18n/numbers';
  import { piecesText } from '$lib/i18n/pieces';
  import Drawing from '$lib/ui/Drawing.svelte';
  import coin from '$lib/ui/icons/coin.svg?raw';
  import stepsIcon from '$lib/ui/icons/steps.svg?raw';
  import Stars from '$lib/ui/Stars.svelte';
  import {
    CAT,
    LADDERS,
    MODE_NAMES,
    MODES,
    PIECES,
    POINTS_PER_COIN,
    PRICES,
    SHOP_ITEMS,
    STOCK,
    type Piece,
  } from '../../rules';
  import plate from '../art/plate.svg?raw';
  import { DRAWINGS } from '../drawings';
  import { KEYS } from '../play/commands';
  import Example from './Example.svelte';
  import { EXAMPLES } from './examples';
  import { modeLine } from './modes';
  import PieceRow from './PieceRow.svelte';
  import Rule from './Rule.svelte';

  const CROWD: Piece[] = ['3', 'x', '1', '4', '2', 'g', 'x', '3', '1'];

  const text = $derived(mergePagesText());
  const { rules } = $derived(text);
  const scored = (piece: Piece): [Piece, string] => [piece, grouped(PIECES[piece].points)];
</script>

{#snippet example(name: keyof typeof EXAMPLES)}
  <Rule words={rules[name]}><Example example={EXAMPLES[name]} label={text.tryIt(rules[name][0])} /></Rule>
{/snippet}

<div class="rules">
  {@render example('merge')}
  <Rule words={rules.ladder}><PieceRow pieces={LADDERS.village.map(scored)} ladder /></Rule>
  {@render example('chain')}
  {@render example('cat')}
  <Rule words={rules.graves}><PieceRow pieces={LADDERS.graves.map(scored)} ladder /></Rule>
  <Rule words={rules.plate}>
    <div class="sum" aria-hidden="true">
      <Drawing svg={DRAWINGS[3]} size="60px" /> ⇄
      <span class="dish"><Drawing svg={plate} size="76px" /><Drawing svg={DRAWINGS[CAT]} size="52px" /></span>
    </div>
  </Rule>
  {@render example('rainbow')}
  {@render example('bomb')}
  {@render example('stone')}
  <Rule words={rules.odds}>
    <PieceRow pieces={MODES.classic.odds.map(([piece, percent]) => [piece, `${percent}%`])} />
  </Rule>
  <Rule words={rules.end}>
    <div class="sum" aria-hidden="true">
      <Drawing svg={stepsIcon} size="40px" />
      {MODES.classic.steps} → 0
      <span class="crowd">
        {#each CROWD as piece, nth (nth)}<Drawing svg={DRAWINGS[piece]} size="28px" />{/each}
      </span>
    </div>
  </Rule>
  <Rule words={rules.shop}>
    <div class="sum">
      {text.points(POINTS_PER_COIN)} = <Drawing svg={coin} size="32px" label={text.coins(1)} />
    </div>
    <PieceRow pieces={SHOP_ITEMS.map((item) => [item, text.coins(PRICES[item]), text.stock(STOCK[item])])} />
  </Rule>
  <Rule words={rules.modes}>
    <dl>
      {#each MODE_NAMES as mode (mode)}
        <dt><b>{piecesText().mode[mode]}</b> <span class="soft">{modeLine(mode)}</span></dt>
        <dd class="goals">
          {#each MODES[mode].stars as score, nth (nth)}
            <span><Stars count={nth + 1} size="12px" />{grouped(score)}</span>
          {/each}
        </dd>
      {/each}
    </dl>
  </Rule>
  <Rule words={rules.keys}>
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
