<script lang="ts">
  import { page } from '$app/state';
  import { puzzlesText } from '$lib/i18n/puzzles';
  import { isOpen, nextPuzzle } from '$lib/merge/controller/puzzle-progress';
  import { bookOf, BOOKS, puzzleById } from '$lib/merge/puzzles';
  import OpenBook from '$lib/merge/ui/puzzles/OpenBook.svelte';
  import PuzzleScreen from '$lib/merge/ui/puzzles/PuzzleScreen.svelte';
  import Shelf from '$lib/merge/ui/puzzles/Shelf.svelte';
  import { address, paramOf } from '$lib/platform/address';
  import { save } from '$lib/save/save.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { clipped } from '$lib/ui/clipped';
  import Page from '$lib/ui/Page.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import Purse from '$lib/ui/Purse.svelte';
  import { OpensWith } from '$lib/village';

  const text = $derived(puzzlesText());
  const puzzleId = $derived(paramOf(page.url, 'puzzle'));
  const bookId = $derived(paramOf(page.url, 'book'));
  const puzzle = $derived(puzzleById(puzzleId));
  const book = $derived.by(() => {
    if (bookId && !puzzle) return BOOKS.find(({ id }) => id === bookId);
    const shown = puzzle ?? nextPuzzle();
    return shown ? bookOf(shown) : BOOKS[0];
  });
</script>

{#snippet problem(message: string, opensWith?: string)}
  <Problem {message}>
    {#if opensWith}<OpensWith id={opensWith} />{/if}
    <Button look="primary" href={address('/merge/puzzles/')}>{text.toBooks}</Button>
  </Problem>
{/snippet}

{#if puzzleId && !puzzle}
  {@render problem(text.unknown(clipped(puzzleId)))}
{:else if !book}
  {@render problem(text.unknownBook(clipped(bookId!)))}
{:else if !puzzle || !save.ready}
  <Page title={text.brush.title} back={address('/merge/')}>
    {#snippet corner()}<Purse />{/snippet}
    {#if save.ready}
      <div class="study">
        <Shelf reading={book} />
        <OpenBook {book} />
      </div>
    {/if}
  </Page>
{:else if isOpen(book)}
  {#key puzzle}<PuzzleScreen {puzzle} />{/key}
{:else}
  {@render problem(text.locked(text.names[puzzle.id], text.books[book.id]), book.opensWith)}
{/if}

<style>
  .study {
    display: grid;
    grid-template-columns: minmax(0, 56rem);
    gap: var(--space-2);
    justify-content: center;
  }
</style>
