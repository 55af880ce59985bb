<!-- @component What hangs over the board: the score on a signboard, the steps on a lantern, the hand and the purse. -->
<script lang="ts">
  import { playText } from '$lib/i18n/merge-play';
  import { grouped } from '$lib/i18n/numbers';
  import type { Game } from '../../rules';
  import Hand from './Hand.svelte';

  let { game, late }: { game?: Game; late?: typeof import('./late') } = $props();

  const LAST_STEPS = 10;
  const text = $derived(playText());
  const score = $derived(game?.score ?? 0);
  const steps = $derived(game?.steps);
</script>

<div
  class={['steps', { few: (steps ?? Infinity) <= LAST_STEPS }]}
  data-testid={game && 'steps'}
  data-value={steps}
>
  <span>{text.steps}</span>
  <b>{steps === null ? '∞' : steps}</b>
</div>
<div class="score signboard" data-testid={game && 'score'} data-value={score}>
  <span>{text.score}</span>
  <b style:--digits={`${score}`.length}>
    {#if game && late}<late.RollingNumber value={score} />{:else if game}{grouped(score)}{/if}
  </b>
</div>
<Hand {game} />
<div class="purse">
  {#if late}<late.Purse />{/if}
</div>

<style>
  .purse {
    grid-area: purse;
    place-self: center end;
    /* Six digits fit beside the hand on the narrowest phone. */
    --space-2: 4px;
    --space-3: 8px;
    font-size: min(4vw, 1em);
  }

  .score,
  .steps {
    position: relative;
    display: grid;
    place-content: center;
    place-self: center;
    height: 2.5em;
    font-size: var(--figure);
    line-height: 1.05;
    text-align: center;
    white-space: nowrap;
    forced-color-adjust: none;
  }

  span {
    font-size: max(12px, 0.46em);
  }

  b {
    min-height: 1.05em;
  }

  .score {
    grid-area: score;
    width: min(100%, 6.4em);
    padding-inline: 0;
  }

  .score b {
    color: var(--gold);
    font-size: min(1.15em, 5.6em / var(--digits));
  }

  /* The cords. */
  .score::before,
  .steps::before {
    content: '';
    position: absolute;
    inset: auto 20% 100%;
    height: var(--cord);
    border-inline: 2px solid var(--wood-light);
  }

  .steps::before {
    inset-inline: calc(50% - 1px);
    border-right: 0;
  }

  .steps {
    grid-area: steps;
    width: 4em;
    border: 2px solid var(--line);
    border-radius: 42% / 50%;
    background: radial-gradient(34% 70%, #0000 94%, #0003 0 99%, #0000), var(--vermilion);
    box-shadow:
      inset 0 -4px 0 #0003,
      0 0 1em 0.3em var(--scene-glow);
    color: var(--on-pigment);
  }

  /* The lantern's two caps. */
  .steps::after {
    content: '';
    position: absolute;
    inset: -6px 30%;
    border-block: 6px solid var(--gold-shade);
    border-radius: 3px;
  }

  .few {
    --vermilion: var(--gold);
    color: var(--ink);
  }
</style>
