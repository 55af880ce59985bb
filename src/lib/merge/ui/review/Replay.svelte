<!-- @component A game on its board, to step through, scrub or play, with its score by step. -->
<script lang="ts">
  import { landsText } from '$lib/i18n/lands';
  import { playText } from '$lib/i18n/merge-play';
  import { mergeReviewText } from '$lib/i18n/merge-review';
  import { grouped } from '$lib/i18n/numbers';
  import { piecesText } from '$lib/i18n/pieces';
  import Drawing from '$lib/ui/Drawing.svelte';
  import LineChart from '$lib/ui/LineChart.svelte';
  import Scrubber from '$lib/ui/Scrubber.svelte';
  import type { Snippet } from 'svelte';
  import type { Lesson } from '../../bot';
  import type { PlayedMove } from '../../controller/moves';
  import { placeOf } from '../../controller/places';
  import { gridOf, moveFor, play, rulesetOf, timeline, type Game } from '../../rules';
  import Board from '../board/Board.svelte';
  import { DRAWINGS } from '../drawings';
  import Scenery from '../lands/Scenery.svelte';
  import { rivalsOf } from './rivals';
  import Rivals from './Rivals.svelte';

  interface Props {
    game: Game;
    lessons?: readonly Lesson[];
    heading?: Snippet;
    /** Shown under the board, with the lesson that is on it. */
    children: Snippet<[Lesson | undefined]>;
  }
  let { game, lessons = [], heading, children }: Props = $props();

  const MOVE_MS = 600;

  const text = $derived(mergeReviewText());
  const rules = $derived(rulesetOf(game));
  const place = $derived(placeOf(game));
  const grid = $derived(gridOf(rules));
  const games = $derived(timeline(game));
  const last = $derived(game.log.length);
  const scores = $derived(
    games.filter(({ turns }, i) => turns !== games[i - 1]?.turns).map(({ score }) => score),
  );

  /** How many moves have been made. */
  let at = $derived(last);
  let move = $state.raw<PlayedMove>();
  let playing = $state(false);

  const now = $derived(games[at]);
  const lesson = $derived(playing ? undefined : lessons.find(({ index }) => index === at));
  const step = $derived.by(() => {
    const count = text.step(now.turns, game.turns);
    // A move that costs no step says what it was, or the count would seem to stick.
    const made = at > 0 && moveFor(rules, game.log[at - 1]).kind;
    if (!made || now.turns > games[at - 1].turns) return count;
    return `${count} · ${{ ...text.freeMove, ...landsText().freeMove }[made === 'place' ? 'chest' : made]}`;
  });
  const position = $derived(`${step} · ${playText().score} ${grouped(now.score)}`);

  function show(next: number): void {
    const played = next === at + 1 && play(now, moveFor(rules, game.log[at]));
    move = played && played.ok ? { before: now, events: played.events } : undefined;
    at = next;
    if (at === last) playing = false;
  }

  export function seek(next: number): void {
    playing = false;
    show(next);
  }

  /** Goes to a move, unless the player is already looking elsewhere. */
  export function suggest(next: number): void {
    if (at === last) show(next);
  }

  export function watch(): void {
    if (at === last) show(0);
    playing = at < last;
  }

  $effect(() => {
    if (!playing) return;
    const timer = setInterval(() => show(at + 1), MOVE_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:document onvisibilitychange={() => (playing = false)} />

<div class="replay" style:--shape={grid.columns / grid.rows}>
  {#if heading}<div>{@render heading()}</div>{/if}
  <div class="table">
    <p data-testid="position" data-move={at}>
      <Drawing svg={DRAWINGS[now.hand]} size="28px" label={playText().hand(piecesText().name[now.hand])} />
      <span>{step}</span>
      <b class="signboard">{grouped(now.score)}</b>
    </p>
    <Board {rules} board={now.board} {move} marks={lesson && rivalsOf(lesson)} label={position} {place}>
      {#snippet scenery()}{#if place}<Scenery {place} game={now} />{/if}{/snippet}
      {#if lesson}<Rivals {lesson} />{/if}
    </Board>
  </div>
  <div class="stack">
    <Scrubber
      {at}
      {last}
      {position}
      {playing}
      onseek={seek}
      ontoggle={() => (playing ? seek(at) : watch())}
    />
    {@render children(lesson)}
    <LineChart
      summary={text.chart(game.score, game.turns)}
      series={[{ name: playText().score, values: scores, colour: 'var(--good)' }]}
      top={grouped(game.score)}
      end={text.steps(game.turns)}
      marks={lessons.map(({ before }) => before.turns)}
      cursor={now.turns}
    />
  </div>
</div>

<style>
  .replay {
    --chart-height: clamp(56px, 10vh, 120px);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

  .table {
    justify-self: center;
    width: min(100%, max(232px, 100vh - var(--around, 400px)) * var(--shape));
  }

  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    align-items: center;
    margin-bottom: var(--space-1);
    font-size: 0.9rem;
    font-variant-numeric: tabular-nums;
  }

  b {
    margin-left: auto;
    padding-block: 0 3px;
    color: var(--gold);
  }

  @media (orientation: landscape) and (min-width: 560px) {
    .replay {
      --around: 150px;
      grid-template-columns: min(56%, 100vh - var(--around)) minmax(0, 1fr);
      column-gap: var(--space-5);
    }

    .table {
      grid-area: 1 / 1 / span 2;
    }

    .stack {
      align-content: space-between;
    }

    .table:first-child + .stack {
      grid-row: span 2;
    }
  }
</style>
