<!-- @component The five stitched books on their shelf. The one being read stands forward. -->
<script lang="ts">
  import { puzzlesText } from '$lib/i18n/puzzles';
  import { navigate } from '$lib/platform/navigation.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import lock from '$lib/ui/icons/lock.svg?raw';
  import { isOpen, standingOf } from '../../controller/puzzle-progress';
  import { BOOKS, type Book } from '../../puzzles';
  import { DRAWINGS } from '../drawings';
  import { bookAddress } from './addresses';

  let { reading }: { reading: Book } = $props();

  const COVERS: Record<string, [cloth: string, piece: string]> = {
    primer: ['pine', '1'],
    garden: ['wood', '3'],
    cats: ['indigo', 'c'],
    festival: ['vermilion-shade', 'r'],
    masters: ['ink', '7'],
  };

  const text = $derived(puzzlesText());

  async function read({ id }: Book, cover: HTMLElement): Promise<void> {
    await navigate(bookAddress(id), { replace: true });
    // The router clears the focus.
    cover.focus();
  }
</script>

<nav aria-label={text.shelf}>
  {#each BOOKS as book (book.id)}
    {const [cloth, piece] = $derived(COVERS[book.id])}
    {const solved = $derived(book.puzzles.filter((puzzle) => standingOf(puzzle) !== 'unsolved').length)}
    <button
      data-book={book.id}
      aria-pressed={book === reading}
      style:--cloth="var(--{cloth})"
      onclick={({ currentTarget }) => read(book, currentTarget)}
    >
      <span class="slip"><Drawing svg={DRAWINGS[piece]} label={text.books[book.id]} /></span>
      {#if isOpen(book)}
        <b>{solved}/{book.puzzles.length}</b>
      {:else}
        <span class="tie"><Drawing svg={lock} size="16px" label={text.shut} /></span>
      {/if}
    </button>
  {/each}
</nav>

<style>
  nav {
    position: relative;
    display: flex;
    gap: min(1.6vw, 16px);
    justify-content: center;
    margin-bottom: 8px;
    padding: 10px 6px 13px;
  }

  /* The plank, and the two brackets under it. */
  nav::after,
  nav::before {
    content: '';
    position: absolute;
    inset: auto 0 0;
    height: 15px;
    border: 2px solid var(--line);
    border-radius: 5px;
    background: var(--wood-light);
    box-shadow: inset 0 -4px 0 var(--wood);
  }

  nav::before {
    inset: auto 10% -10px;
    border-width: 0 14px;
    border-color: var(--wood-shade);
    background: none;
    box-shadow: none;
  }

  button {
    --thread: #f6eedbb3;
    position: relative;
    display: grid;
    flex: 0 1 clamp(52px, 13vh, 84px);
    grid-template-rows: auto 1fr;
    place-items: center;
    min-width: var(--touch);
    padding: 7px 5px 4px 14px;
    aspect-ratio: 2 / 3;
    border: var(--outline);
    border-radius: 3px 8px 8px 3px;
    /* Four stitches round the spine, and the thread that joins them. */
    background:
      linear-gradient(var(--thread) 1.5px, #0000 0) 0 10px / 9px 25% repeat-y,
      linear-gradient(90deg, #0003 8px, var(--thread) 0 9.5px, #0000 0),
      var(--cloth);
    color: var(--on-pigment);
    font-size: 13px;
    transform-origin: bottom;
    transition: scale var(--beat) var(--spring);
    scale: 0.92;
  }

  [aria-pressed='true'] {
    box-shadow: 0 0 0 3px var(--gold);
    scale: 1.06;
  }

  .slip {
    display: grid;
    width: 100%;
    padding-block: 14%;
    border-radius: 3px;
    background: var(--on-pigment);
  }

  .tie {
    display: grid;
    place-self: center stretch;
    place-content: center;
    margin-inline: -14px -5px;
    padding-block: 2px;
    background: var(--gold);
    color: var(--ink);
  }
</style>
