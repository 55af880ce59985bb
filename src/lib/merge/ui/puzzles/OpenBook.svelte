<!-- @component A book lying open at its twelve puzzles, or else what would untie it. -->
<script lang="ts">
  import { puzzlesText } from '$lib/i18n/puzzles';
  import Button from '$lib/ui/Button.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import check from '$lib/ui/icons/check.svg?raw';
  import star from '$lib/ui/icons/star.svg?raw';
  import { OpensWith } from '$lib/village';
  import { isOpen, lessonBefore, standingOf } from '../../controller/puzzle-progress';
  import { PUZZLES, type Book, type Puzzle } from '../../puzzles';
  import { puzzleAddress } from './addresses';
  import GoalPicture from './GoalPicture.svelte';

  let { book }: { book: Book } = $props();

  const text = $derived(puzzlesText());
  const open = $derived(isOpen(book));
  const lesson = $derived(open && lessonBefore(book));
  const next = $derived(open && book.puzzles.find((puzzle) => standingOf(puzzle) === 'unsolved'));

  /** The board's cells as one shape, a unit to a cell. */
  const planOf = ({ rows }: Puzzle): string =>
    rows.flatMap((row, y) => [...row].map((mark, x) => (mark === '~' ? '' : `M${x} ${y}h1v1h-1z`))).join('');
</script>

{#snippet entry(puzzle: Puzzle)}
  {const standing = $derived(standingOf(puzzle))}
  <span class="plan">
    <svg viewBox="0 0 {puzzle.rows[0].length} {puzzle.rows.length}" aria-hidden="true">
      <path d={planOf(puzzle)} />
    </svg>
    <GoalPicture goal={puzzle.goal} />
    {#if standing !== 'unsolved'}
      <span class="stamp {standing}">
        <Drawing svg={standing === 'atPar' ? star : check} label={text.standing[standing]} />
      </span>
    {/if}
  </span>
  <span><b>{PUZZLES.indexOf(puzzle) + 1}</b> {text.names[puzzle.id]}</span>
{/snippet}

<section class={{ shut: !open }} data-testid="book">
  <header>
    <h2>{text.books[book.id]}</h2>
    <p class="soft">{open ? text.pays(book.coins) : text.shut}</p>
    {#if !open}<OpensWith id={book.opensWith!} />{/if}
    {#if lesson}
      <Button href={puzzleAddress(lesson.id)} data-testid="primer">{text.primerFirst}</Button>
    {/if}
  </header>
  <ol>
    {#each book.puzzles as puzzle (puzzle.id)}
      <li class={{ next: puzzle === next }}>
        {#if open}
          <a href={puzzleAddress(puzzle.id)} data-puzzle={puzzle.id}>{@render entry(puzzle)}</a>
        {:else}
          <div>{@render entry(puzzle)}</div>
        {/if}
      </li>
    {/each}
  </ol>
</section>

<style>
  /* A printed page: a ruled frame, stitches down the spine, and the edges of the leaves beneath. */
  section {
    --stitches: radial-gradient(circle, var(--wood-light) 3px, #0000 3.5px);
    margin: 0 6px 6px 0;
    padding: var(--space-2) var(--space-2) var(--space-2) 22px;
    border: var(--outline);
    border-radius: 4px var(--radius) var(--radius) 4px;
    background:
      var(--stitches) 3px 0 / 10px 25% repeat-y,
      linear-gradient(90deg, var(--card-shade) 16px, #0000 0),
      var(--card);
    box-shadow:
      3px 3px 0 var(--card-shade),
      4px 4px 0 var(--line),
      7px 7px 0 var(--wood);
    text-align: center;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    align-items: baseline;
    justify-content: center;
    padding-bottom: var(--space-1);
    border-bottom: 3px double var(--accent);
  }

  header > :global(a) {
    flex-basis: 100%;
  }

  header > :global(.button) {
    margin-block: var(--space-1) var(--space-2);
    font-size: 1rem;
  }

  h2 {
    font-size: 1.2rem;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(5rem, 25.1%), 1fr));
    gap: 2px;
    padding-top: 6px;
  }

  li > * {
    --picture: 44px;
    display: grid;
    gap: 3px;
    align-content: start;
    height: 100%;
    padding: 6px 1px 4px;
    border-radius: var(--radius-small);
    font-size: 0.8125rem;
    font-weight: 600;
    line-height: 1.15;
    text-decoration: none;
  }

  b {
    color: var(--accent);
  }

  .next > a {
    background: var(--button);
    box-shadow: inset 0 0 0 2px var(--gold-shade);
  }

  .plan {
    position: relative;
    display: grid;
    place-content: center;
    justify-self: center;
    width: calc(var(--picture) * 1.6);
    height: calc(var(--picture) * 1.25);
  }

  .plan > svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: var(--meadow-grass);
    stroke: var(--meadow-blade);
    stroke-width: 0.08;
  }

  .stamp {
    position: absolute;
    top: -5px;
    right: -5px;
    display: grid;
    width: 26px;
    padding: 3px;
    border-radius: 7px 5px 8px 4px;
    background: var(--vermilion);
    color: var(--on-pigment);
    rotate: 8deg;
  }

  .shut .plan {
    filter: grayscale(1);
    opacity: 0.5;
  }

  @media (min-width: 44rem) {
    ol {
      grid-template-columns: repeat(6, 1fr);
    }
  }

  @media (min-height: 780px) {
    li > * {
      --picture: min(14vw, 68px);
      padding-block: 10px;
      font-size: 0.875rem;
    }
  }
</style>
