<!-- @component The buttons that carry the board, for fingers, keys and screen readers. -->
<script lang="ts">
  import { playText } from '$lib/i18n/merge-play';
  import { piecesText } from '$lib/i18n/pieces';
  import { whenIdle } from '$lib/platform/defer.svelte';
  import { ARROWS, claimFocus, keyOf } from '$lib/ui/keyboard';
  import { untrack } from 'svelte';
  import { playableCells } from '../../controller/moves';
  import { gridOf, preview, rulesetOf, type Game, type Piece } from '../../rules';
  import { cellBeyond, cellName, middleOf } from '../board/cells';
  import { aimAndTap, type CellHandlers } from './aim';
  import { KEYS } from './commands';

  interface Props extends CellHandlers {
    game: Game;
    /** The cell that a tip or a hint has ringed. */
    pointed?: number;
    /** A result is playing on the board, which takes no taps. */
    covered: boolean;
    /** What a cell holds, where there is more to tell than its piece. */
    contents?: (game: Game, cell: number) => string;
  }
  let { game, pointed, covered, contents, onpress, onaim, ontap }: Props = $props();

  let field: HTMLElement;
  const grid = $derived(gridOf(rulesetOf(game)));
  /** The one cell that Tab stops at. */
  let cursor = $derived(middleOf(grid, grid.field)!);

  /** The game that the labels tell of, and what its hand would make on each cell. They follow the picture. */
  let told = $state.raw<{ shown: Game; makings: (Piece | null)[] }>({
    shown: untrack(() => game),
    makings: [],
  });
  $effect(() => {
    const shown = game;
    whenIdle(() => (told = { shown, makings: shown.board.map((_, cell) => preview(shown, cell).makes) }));
  });

  function describe(cell: number): string {
    const { name } = piecesText();
    const { shown, makings } = gridOf(rulesetOf(told.shown)) === grid ? told : { shown: game, makings: [] };
    const makes = makings[cell];
    return playText().cell(
      cellName(grid, cell),
      contents?.(shown, cell) ?? name[shown.board[cell]],
      makes ? name[makes] : undefined,
    );
  }

  const focus = (cell: number): void => field.querySelector<HTMLElement>(`[data-cell="${cell}"]`)!.focus();

  /** With no cell chosen yet, Enter plays a ringed one, or else only chooses one: no move is made unseen. */
  function enter(): void {
    focus(pointed ?? middleOf(grid, playableCells(game)) ?? grid.plate);
    if (pointed !== undefined) ontap(pointed);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (covered || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = keyOf(event);
    const { activeElement, body } = document;
    if (ARROWS[key]) {
      event.preventDefault();
      // From anywhere else on the screen, the first arrow only comes to the board.
      focus(activeElement?.parentElement === field ? cellBeyond(grid, cursor, ARROWS[key]) : cursor);
    } else if (key === KEYS.plate && !event.repeat) {
      ontap(grid.plate);
    } else if (key === KEYS.place && !event.repeat && (activeElement === field || activeElement === body)) {
      event.preventDefault();
      enter();
    }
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
  tabindex="-1"
  inert={covered}
  aria-label={playText().board}
  {@attach !covered && claimFocus}
  {@attach (element) => aimAndTap(element, grid, { onpress, onaim, ontap })}
>
  {#each grid.taps as cell (cell)}
    <button
      data-cell={cell}
      data-piece={game.board[cell]}
      style:grid-area="{grid.rowOf(cell) + 1} / {grid.columnOf(cell) + 1}"
      aria-label={describe(cell)}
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
    grid-template: repeat(var(--rows), 1fr) / repeat(var(--columns), 1fr);
  }

  button {
    border-radius: 26%;
    outline-offset: -2px;
  }

  button:focus-visible {
    box-shadow: 0 0 0 3px var(--paper);
  }
</style>
