<!-- @component The day's board and expedition, on one scroll. -->
<script lang="ts">
  import { partsOf } from '$lib/core/day';
  import * as runs from '$lib/expedition/controller/parts';
  import { homeText } from '$lib/i18n/home';
  import * as boards from '$lib/merge/controller/daily';
  import { modeAddress } from '$lib/merge/ui/addresses';
  import { useToday } from '$lib/platform/today.svelte';
  import { runAddress } from './next-game';

  const today = useToday();
  const text = $derived(homeText());
  const dailies = $derived([
    { name: text.dailyBoard, href: modeAddress('daily'), game: boards },
    { name: text.dailyRun, href: runAddress('daily'), game: runs },
  ]);
</script>

<div class="scroll" data-testid="today">
  <time datetime={today()}>{partsOf(today())[2]}</time>
  {#each dailies as { name, href, game } (href)}
    {const state = $derived(game.firstTry(today()))}
    {const streak = $derived(game.dailyStreak(today()))}
    <a {href}>
      <b>{name}</b>
      <span class={state}>{state === 'over' && streak > 1 ? text.streak(streak) : text.daily[state]}</span>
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
