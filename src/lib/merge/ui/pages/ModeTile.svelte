<!-- @component The way into one mode, with its records and what is waiting there. -->
<script lang="ts">
  import { partsOf } from '$lib/core/day';
  import { datesText } from '$lib/i18n/dates';
  import { mergePagesText } from '$lib/i18n/merge-pages';
  import { piecesText } from '$lib/i18n/pieces';
  import { save } from '$lib/save/save.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import Stars from '$lib/ui/Stars.svelte';
  import { bestScore, DAYS } from '../../controller/parts';
  import { dailyStreak, firstTry, starsEarned } from '../../controller/records';
  import type { Day, Mode } from '../../rules';
  import { DRAWINGS } from '../drawings';
  import { gameUnderWay, modeAddress, modeLine } from './modes';

  const PICTURES = { classic: DRAWINGS[4], endless: DRAWINGS[8], cats: DRAWINGS.c };

  let { mode, today }: { mode: Mode; today: Day } = $props();

  const text = $derived(mergePagesText());
  const daily = $derived(mode === 'daily');
  const [, month, date] = $derived(partsOf(today));
  const days = $derived(daily ? dailyStreak(today) : 0);
  const best = $derived(bestScore(mode));

  const flag = $derived.by(() => {
    if (daily && firstTry(today) === 'over') return text.today(save.read(DAYS)[today]);
    const game = gameUnderWay(mode);
    return game ? text.underWay(game.score) : daily && text.newBoard;
  });
</script>

<a href={modeAddress(mode)} data-mode={mode}>
  <span class="words">
    <b>{piecesText().mode[mode]}</b>
    <span>{days ? text.streak(days) : modeLine(mode)}</span>
    {#if best}<span>{text.best(best)}</span>{/if}
  </span>
  <span class="picture">
    {#if save.ready}
      {#if mode === 'daily'}
        <time datetime={today}><small>{datesText().month(month)}</small> {date}</time>
      {:else}
        <Drawing svg={PICTURES[mode]} />
      {/if}
      <Stars count={starsEarned(mode)} size="12px" />
    {/if}
  </span>
  {#if save.ready && flag}<span class="flag">{flag}</span>{/if}
</a>

<style>
  a {
    position: relative;
    display: flex;
    gap: clamp(3px, 4vw - 10px, 6px);
    align-items: center;
    min-height: clamp(66px, 9.5dvh, 88px);
    padding: 0.6rem 2px 5px 4px;
    border: var(--outline);
    border-radius: var(--radius);
    background: var(--button);
    box-shadow: inset 0 -3px 0 var(--card-shade);
    font-size: clamp(0.72rem, 3.3vw, 0.82rem);
    line-height: 1.25;
    text-decoration: none;
    transition: translate var(--quick);
  }

  a:active {
    translate: 0 2px;
  }

  .words {
    display: grid;
  }

  b {
    font-size: 1.25em;
  }

  .picture {
    display: grid;
    flex: none;
    order: -1;
    justify-items: center;
    width: clamp(38px, 5.6dvh, 52px);
  }

  time {
    width: 36px;
    margin-bottom: 2px;
    border: 2px solid var(--ink);
    border-radius: 6px;
    background: var(--on-pigment);
    color: var(--ink);
    font-size: 16px;
    font-weight: 800;
    text-align: center;
  }

  small {
    display: block;
    background: var(--vermilion);
    color: var(--on-pigment);
    font-size: 10px;
  }

  .flag {
    position: absolute;
    top: -0.9em;
    right: 6px;
    padding: 0 6px;
    border: 2px solid var(--line);
    border-radius: 1em;
    background: var(--gold);
    color: var(--ink);
    font-size: 0.68rem;
    line-height: 1.15;
    font-weight: 700;
  }
</style>
