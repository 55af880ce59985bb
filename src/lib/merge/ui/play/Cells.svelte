<!-- @component The 36 buttons that carry the board, for fingers, keys and screen readers. -->
<script lang="ts">
  import { playText } from '$lib/i18n/merge-play';
  import { piecesText } from '$lib/i18n/pieces';
  import { whenIdle } from '$lib/platform/later';
  import { ARROWS } from '$lib/ui/arrows';
  import { columnOf, PLATE, preview, rowOf, SIDE, type Game, type Piece, type Square } from '../../rules';
  import { cellName } from '../board/cell-name';
  import { aimAndTap, type Fingers } from './aim';
  import { KEYS } from './commands';

  let { game, onpress, onaim, ontap }: Fingers & { game: Game } = $props();

  let field: HTMLElement;
  /** The one cell that Tab stops at. */
  let cursor = $state(14);

  /** What the hand would make on each cell. Only a screen reader needs it, so it can wait. */
  let makings = $state.raw<(Piece | null)[]>([]);
  $effect(() => {
    const shown = game;
    whenIdle(() => (makings = shown.board.map((_, cell) => preview(shown, cell).makes)));
  });

  function describe(cell: number, square: Square): string {
    const { name } = piecesText();
    const makes = makings[cell];
    return playText().cell(cellName(cell), name[square], makes ? name[makes] : undefined);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key.toUpperCase() === KEYS.plate && !event.repeat) ontap(PLATE);
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const within = (line: number): number => Math.max(0, Math.min(SIDE - 1, line));
    // From anywhere else on the screen, the first arrow only comes back to the board.
    if (field.contains(document.activeElement))
      cursor = within(rowOf(cursor) + arrow[1]) * SIDE + within(columnOf(cursor) + arrow[0]);
    (field.children[cursor] as HTMLElement).focus();
  }

  function onfocus(cell: number, button: HTMLElement): void {
    cursor = cell;
    if (button.matches(':focus-visible')) onaim(cell);
  }
</script>

<svelte:window {onkeydown} />

<div
  bind:this={field}
  role="group"
  aria-label={playText().board}
  {@attach (element) => aimAndTap(element, { onpress, onaim, ontap })}
>
  {#each game.board as square, cell (cell)}
    <button
      data-cell={cell}
      data-piece={square}
      aria-label={describe(cell, square)}
      tabindex={cell === cursor ? 0 : -1}
      onfocus={(event) => onfocus(cell, event.currentTarget)}
      onblur={(event) => !field?.contains(event.relatedTarget as Node | null) && onaim()}
    ></button>
  {/each}
</div>

<style>
  div {
    contain: size layout;
    position: absolute;
    inset: var(--rim);
    display: grid;
    grid-template: repeat(6, 1fr) / repeat(6, 1fr);
    /* A sliding finger stays with the board instead of starting a scroll. */
    touch-action: pinch-zoom;
  }

  button {
    border-radius: 26%;
    outline-offset: -2px;
  }

  button:focus-visible {
    box-shadow: 0 0 0 3px var(--paper);
  }
</style>
