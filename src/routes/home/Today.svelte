<!-- @component The day's board and expedition, on one scroll. -->
<script lang="ts">
  import { partsOf } from '$lib/core/day';
  import * as runs from '$lib/expedition/controller/parts';
  import { playAddress } from '$lib/expedition/ui/addresses';
  import { shortDay } from '$lib/i18n/dates';
  import { homeText } from '$lib/i18n/home';
  import * as boards from '$lib/merge/controller/daily';
  import { GameStore } from '$lib/merge/controller/game-store.svelte';
  import { dayOfSeed } from '$lib/merge/rules';
  import { modeAddress } from '$lib/merge/ui/addresses';
  import { useToday } from '$lib/platform/today.svelte';

  const today = useToday();
  const text = $derived(homeText());
  // At midnight a daily game may give way, which the save does not signal.
  const board = $derived(today() ? new GameStore('daily').underWay : undefined);
  /** A game of another `day` that is still under way is the one that the link opens. */
  const dailies = $derived([
    { name: text.dailyBoard, href: modeAddress('daily'), game: boards, day: board && dayOfSeed(board.seed) },
    { name: text.dailyRun, href: playAddress('daily'), game: runs, day: runs.runUnderWay('daily')?.date },
  ]);
</script>

<div class="scroll" data-testid="today">
  <time datetime={today()}>{partsOf(today())[2]}</time>
  {#each dailies as { name, href, game, day } (href)}
    {const state = $derived(game.firstTry(today()))}
    {const streak = $derived(game.dailyStreak(today()))}
    <a {href}>
      <b>{name}</b>
      {#if day && day !== today()}
        <span>{text.finishFirst(shortDay(day))}</span>
      {:else}
        <span class={state}>{state === 'over' && streak > 1 ? text.streak(streak) : text.daily[state]}</span>
      {/if}
    </a>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-1);
    align-items: center;
    padding-inline: var(--space-3) var(--space-2);
  }

  time {
    min-width: 32px;
    border: 2px solid var(--ink);
    border-radius: 5px;
    padding-top: 7px;
    background: linear-gradient(var(--vermilion) 7px, transparent 0) var(--on-pigment);
    color: var(--ink);
    font-weight: 800;
    text-align: center;
    rotate: -4deg;
  }

  a {
    display: grid;
    flex: 1 1 6.5rem;
    place-content: center;
    min-height: 48px;
    font-size: 0.9rem;
    line-height: 1.2;
    text-align: center;
    text-decoration: none;
  }

  a + a {
    border-left: 2px dotted var(--faint);
  }

  span {
    color: var(--accent);
    font-size: 0.88em;
  }

  .over {
    color: var(--text-soft);
  }
</style>
