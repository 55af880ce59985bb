<script lang="ts">
  import { talkText } from '$lib/i18n/merge-talk';
  import { puzzlesText } from '$lib/i18n/puzzles';
  import { navigate } from '$lib/platform/navigation.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import star from '$lib/ui/icons/star.svg?raw';
  import ResultPanel from '$lib/ui/ResultPanel.svelte';
  import { NextBuilding, OpensWith } from '$lib/village';
  import type { Snippet } from 'svelte';
  import { isOpen, nextPuzzle } from '../../controller/puzzle-progress';
  import type { PuzzleStore } from '../../controller/puzzle-store.svelte';
  import { bookOf, BOOKS } from '../../puzzles';
  import { bookAddress, puzzleAddress } from './addresses';

  let { store, more }: { store: PuzzleStore; more: Snippet } = $props();

  const text = $derived(puzzlesText().result);
  const { puzzle, game, paid } = $derived(store);
  const atPar = $derived(game.turns <= puzzle.par);
  const next = $derived(nextPuzzle(puzzle));
  const shutBook = $derived(next ? undefined : BOOKS.find((book) => !isOpen(book)));
</script>

<ResultPanel
  title={atPar ? text.atPar : talkText().result.solved}
  data-ending="solved"
  primary={next
    ? { label: text.next, onclick: () => navigate(puzzleAddress(next.id), { replace: true }), testid: 'next' }
    : { label: text.books, href: bookAddress((shutBook ?? bookOf(puzzle)).id) }}
  other={{ label: text.again, onclick: () => store.restart(), testid: 'again' }}
  {more}
>
  <p>
    {#if atPar}<Drawing svg={star} size="1.5em" />{/if}
    {text.steps(game.turns)}
    {#if !atPar}{text.overPar(puzzle.par)}{/if}
    {#if paid > 0}<b>{text.paid(paid)}</b>{/if}
  </p>
  {#if shutBook}<OpensWith id={shutBook.opensWith!} />{:else}<NextBuilding />{/if}
</ResultPanel>
