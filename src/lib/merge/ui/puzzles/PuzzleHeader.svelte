<!-- @component A puzzle's name between the way back and the menu, and under them its goal, par and steps. -->
<script lang="ts">
  import { menuText } from '$lib/i18n/menu';
  import { playText } from '$lib/i18n/merge-play';
  import { puzzlesText } from '$lib/i18n/puzzles';
  import Button from '$lib/ui/Button.svelte';
  import Counter from '$lib/ui/Counter.svelte';
  import backIcon from '$lib/ui/icons/back.svg?raw';
  import menuIcon from '$lib/ui/icons/menu.svg?raw';
  import { Savings } from '$lib/village';
  import { standingOf } from '../../controller/puzzle-progress';
  import { bookOf, PUZZLES, type Puzzle } from '../../puzzles';
  import { bookAddress } from './addresses';
  import GoalPicture from './GoalPicture.svelte';
  import { goalText } from './words';

  let { puzzle, steps, onmenu }: { puzzle: Puzzle; steps: number | null; onmenu: () => void } = $props();

  const text = $derived(puzzlesText());
</script>

<header>
  <Button icon={backIcon} href={bookAddress(bookOf(puzzle).id)} aria-label={text.toBooks} />
  <h2 class="signboard">{PUZZLES.indexOf(puzzle) + 1} · {text.names[puzzle.id]}</h2>
  <Button icon={menuIcon} aria-label={menuText().title} onclick={onmenu} />
  <div class="aim scroll">
    <GoalPicture goal={puzzle.goal} />
    <p data-testid="goal"><b>{goalText(puzzle.goal)}</b> <small>{text.par(puzzle.par)}</small></p>
    <Counter label={playText().steps} value={steps} testid="steps" />
  </div>
  {#if standingOf(puzzle) === 'unsolved'}
    <div class="prize"><Savings prize={bookOf(puzzle).coins} /></div>
  {/if}
</header>

<style>
  header {
    position: relative;
    display: grid;
    grid-area: header;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: calc(var(--gap) + 4px) 6px;
    align-items: center;
  }

  h2 {
    justify-self: center;
    padding-block: 5px 8px;
    font-size: clamp(15px, var(--hand) * 0.22, 22px);
    text-align: center;
  }

  .aim {
    --picture: calc(var(--hand) * 0.6);
    display: flex;
    grid-column: 1 / -1;
    gap: 10px;
    align-items: center;
    padding: 2px 12px;
    font-size: clamp(16px, var(--hand) * 0.22, 22px);
    line-height: 1.15;
  }

  /* It hangs from the scroll, and takes no height from the board. */
  .prize {
    position: absolute;
    inset: calc(100% - 1px) 10px auto;
    z-index: 2;
    display: grid;
    justify-content: end;
    pointer-events: none;
  }

  p {
    display: grid;
    flex: 1;
  }

  small,
  .aim :global(.soft) {
    color: var(--text-soft);
    font-size: 0.75em;
  }

  .aim > :global(.counter) {
    flex-direction: column-reverse;
    gap: 0;
    padding: 0 0 0 10px;
    border: 0;
    border-left: 2px solid var(--card-shade);
    border-radius: 0;
  }
</style>
