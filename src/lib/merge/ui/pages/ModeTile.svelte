<!-- @component The way into one mode, with its records and what is waiting there. -->
<script lang="ts">
  import { partsOf } from '$lib/core/day';
  import { monthOf, shortDay } from '$lib/i18n/dates';
  import { mergePagesText } from '$lib/i18n/merge-pages';
  import { piecesText } from '$lib/i18n/pieces';
  import { save } from '$lib/save/save.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import Stars from '$lib/ui/Stars.svelte';
  import { rulesetFor } from '../../content';
  import { dailyStreak, firstTry, firstTryScore } from '../../controller/daily';
  import { GameStore } from '../../controller/game-store.svelte';
  import { bestScore } from '../../controller/parts';
  import { dayOfSeed, starsAt, type Day, type Mode } from '../../rules';
  import { modeAddress } from '../addresses';
  import { DRAWINGS, MODE_PIECES } from '../drawings';
  import { modeLine } from './catalogue';

  let { mode, today }: { mode: Mode; today: Day } = $props();

  const text = $derived(mergePagesText());
  const rules = $derived(rulesetFor(mode));
  const daily = $derived(mode === 'daily');
  const best = $derived(bestScore(mode));
  // At midnight a daily game may give way, which the save does not signal.
  const game = $derived(today && new GameStore(mode).underWay);
  /** The day whose board the tile opens. */
  const day = $derived(daily && game ? dayOfSeed(game.seed) : today);

  const line = $derived.by(() => {
    if (day !== today) return text.thenToday;
    const days = daily && dailyStreak(today);
    return days ? text.streak(days) : modeLine(rules, mode);
  });

  const flag = $derived.by(() => {
    if (day !== today) return text.unfinished(shortDay(day));
    if (daily && firstTry(today) === 'over') return text.today(firstTryScore(today));
    return game ? text.underWay(game.score) : daily && text.newBoard;
  });
</script>

<a href={modeAddress(mode)} data-mode={mode}>
  <span class="words">
    <b>{piecesText().mode[mode]}</b>
    <span>{line}</span>
    {#if best}<span>{text.best(best)}</span>{/if}
  </span>
  <span class="picture">
    {#if save.ready}
      {#if daily}
        <time datetime={day}><small>{monthOf(day)}</small> {partsOf(day)[2]}</time>
      {:else}
        <Drawing svg={DRAWINGS[MODE_PIECES[mode]]} />
      {/if}
      <Stars count={starsAt(rules, mode, best)} size="12px" />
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
    min-height: clamp(66px, 9.5vh, 88px);
    padding: 0.6rem 2px 5px 4px;
    border: var(--outline);
    border-radius: var(--radius);
    background: var(--button);
    box-shadow: inset 0 -3px 0 var(--card-shade);
    font-size: clamp(0.75rem, 3.3vw, 0.82rem);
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
    width: clamp(38px, 5.6vh, 52px);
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
    font-size: 12px;
    line-height: 1.1;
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
    font-size: 0.75rem;
    line-height: 1.15;
    font-weight: 700;
  }
</style>
