<!-- @component What a finished game came to: its finest pieces, its stars, its score and what it earned. -->
<script lang="ts">
  import { playText } from '$lib/i18n/merge-play';
  import { talkText } from '$lib/i18n/merge-talk';
  import { grouped } from '$lib/i18n/numbers';
  import Drawing from '$lib/ui/Drawing.svelte';
  import coin from '$lib/ui/icons/coin.svg?raw';
  import Seal from '$lib/ui/Seal.svelte';
  import Stars from '$lib/ui/Stars.svelte';
  import { dailyStreak, firstTryScore } from '../../controller/daily';
  import type { FinishedGame } from '../../controller/game-store.svelte';
  import { bestScore } from '../../controller/parts';
  import { dayOfSeed, EMPTY, gridOf, modeOf, rulesetOf, starsAt } from '../../rules';
  import { DRAWINGS } from '../drawings';

  let { game, kind, toBeat, paid, record }: FinishedGame & { record: boolean } = $props();

  const text = $derived(talkText());
  const { mode, score } = $derived(game);
  const rules = $derived(rulesetOf(game));
  const stars = $derived(starsAt(rules, mode, score));
  const nextStar = $derived(modeOf(rules, mode).stars[stars]);
  const beaten = $derived(score > toBeat);
  const finest = $derived(
    gridOf(rules)
      .field.map((cell) => game.board[cell])
      .filter((square) => square !== EMPTY)
      .sort((a, b) => rules.pieces[b].points - rules.pieces[a].points)
      .slice(0, 3),
  );

  type Fact = [label: string, value: number, coins?: true];

  const facts = $derived.by((): Fact[] => {
    const { result } = text;
    if (kind === 'shared') return [[result.theirs, toBeat]];
    if (kind === 'practice') return [];
    const streak: Fact[] = mode === 'daily' ? [[result.streak, dailyStreak()]] : [];
    if (kind === 'laterTry') return [[result.firstTry, firstTryScore(dayOfSeed(game.seed))], ...streak];
    const best: Fact = record ? [result.previousBest, toBeat] : [result.best, bestScore(mode)];
    return [[result.earned, paid, true], ...(best[1] ? [best] : []), ...streak];
  });
</script>

<div class="tally">
  <div class="finest">
    {#each finest as piece, rank (rank)}<Drawing
        svg={DRAWINGS[piece]}
        size={rank ? 'min(22%, 12vh)' : 'min(34%, 17vh)'}
      />{/each}
    <span class="verdict">
      {#if kind === 'shared' && score !== toBeat}
        <Seal text={beaten ? text.brush.won : text.brush.lost} tone={beaten ? 'vermilion' : 'indigo'} />
      {:else if record}
        <span class="emblem" aria-hidden="true"><Seal text={text.brush.record} /></span>
      {/if}
    </span>
  </div>
  {#if mode !== 'practice'}<Stars count={stars} size="34px" />{/if}
  <p class="score"><span class="unseen">{playText().score}</span> {grouped(score)}</p>
  {#if kind !== 'own'}
    <p class="soft">{text.result.unpaid}</p>
  {:else if nextStar}
    <p class="soft">{text.result.toNextStar(nextStar - score)}</p>
  {/if}
  {#if facts.length > 0}
    <dl>
      {#each facts as [label, value, coins] (label)}
        <div>
          <dt class="soft">{label}</dt>
          <dd>
            {#if coins}<Drawing svg={coin} size="20px" /> +{/if}{grouped(value)}
          </dd>
        </div>
      {/each}
    </dl>
  {/if}
</div>

<style>
  .tally {
    display: grid;
    gap: var(--space-1);
    justify-items: center;
    text-align: center;
  }

  .finest {
    position: relative;
    display: flex;
    align-items: end;
    justify-content: center;
    width: 100%;
    padding-bottom: var(--space-2);
    background:
      radial-gradient(46% 22% at 50% 78%, var(--meadow-grass) 97%, #0000),
      radial-gradient(circle closest-side, var(--gold) 96%, #0000);
  }

  /* The finest stands in the middle. */
  .finest > :global(.drawing:nth-child(2)) {
    order: -1;
  }

  .verdict {
    position: absolute;
    top: 0;
    right: 0;
    font-size: 18px;
  }

  .emblem {
    font-size: 28px;
  }

  .score {
    position: relative;
    font-size: min(2.4rem, 13vw);
    font-weight: 800;
    line-height: 1.1;
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    width: 100%;
    padding: var(--space-1);
    border-radius: var(--radius);
    background: var(--well);
    line-height: 1.25;
  }

  dl > div {
    flex: 1 1 4.5rem;
    align-content: end;
  }

  dd {
    font-weight: 700;
  }
</style>
