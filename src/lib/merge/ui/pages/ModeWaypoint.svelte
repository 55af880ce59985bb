<!-- @component The way into one mode, with its record and what is waiting there. -->
<script lang="ts">
  import { partsOf } from '$lib/core/day';
  import { monthOf, shortDay } from '$lib/i18n/dates';
  import { mergePagesText } from '$lib/i18n/merge-pages';
  import { piecesText } from '$lib/i18n/pieces';
  import { save } from '$lib/save/save.svelte';
  import Stars from '$lib/ui/Stars.svelte';
  import Waypoint from '$lib/ui/Waypoint.svelte';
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
  const stars = $derived(starsAt(rules, mode, best));
  // At midnight a daily game may give way, which the save does not signal.
  const game = $derived(today && new GameStore(mode).underWay);
  /** The day whose board it opens. */
  const day = $derived(daily && game ? dayOfSeed(game.seed) : today);

  const line = $derived.by(() => {
    if (day !== today) return text.unfinished(shortDay(day));
    if (game && !daily) return text.underWay(game.score);
    const days = daily && dailyStreak(today);
    if (days) return text.streak(days);
    return best ? text.best(best) : modeLine(rules, mode);
  });

  const flag = $derived.by(() => {
    if (!daily || !save.ready || day !== today) return undefined;
    if (firstTry(today) === 'over') return text.today(firstTryScore(today));
    return game ? text.underWay(game.score) : text.newBoard;
  });
</script>

{#snippet calendar()}
  {#if save.ready}<time datetime={day}><small>{monthOf(day)}</small> {partsOf(day)[2]}</time>{/if}
{/snippet}

<Waypoint
  drawing={daily ? calendar : DRAWINGS[MODE_PIECES[mode]]}
  name={piecesText().mode[mode]}
  href={modeAddress(mode)}
  data-mode={mode}
  {flag}
>
  {line}
  {#if stars}<span><Stars count={stars} size="13px" /></span>{/if}
</Waypoint>

<style>
  span {
    display: flex;
    justify-content: center;
  }

  time {
    width: 42px;
    margin-bottom: 5px;
    border: 2px solid var(--ink);
    border-radius: 6px;
    background: var(--on-pigment);
    color: var(--ink);
    font-size: 20px;
    font-weight: 800;
    rotate: -4deg;
  }

  small {
    display: block;
    background: var(--vermilion);
    color: var(--on-pigment);
    font-size: 12px;
  }
</style>
