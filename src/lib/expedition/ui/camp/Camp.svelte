<!-- @component The camp's cells and who stands on them, with what the step being aimed would do. -->
<script lang="ts">
  import { dayText } from '$lib/i18n/expedition-day';
  import { ARROWS, claimFocus } from '$lib/ui/keyboard';
  import type { RunStore } from '../../controller/run-store.svelte';
  import { arcsOf, feedsOf, rulesOf } from '../../rules';
  import { pieceName } from '../names';
  import { start } from '../play/start.svelte';
  import type { Aim } from './aim.svelte';
  import Figure from './Figure.svelte';
  import { trackCamp } from './gestures';
  import { animateArrival } from './motion';
  import Ring from './Ring.svelte';
  import type { Pointed } from './teaching';
  import Threads from './Threads.svelte';
  import { placeOf } from './words';

  const { store, aim, pointed }: { store: RunStore; aim: Aim; pointed: Pointed[] } = $props();

  const run = $derived(store.run!);
  const latest = $derived(store.latest);
  const { columns, rows, spacing, front } = $derived(rulesOf(run).camp);
  const preview = $derived(aim.preview);
  const merging = $derived(run.camp.map((_, cell) => !!aim.previewAt(cell)?.merges.length));
  const begging = $derived(preview?.merges.flatMap(({ from }) => from) ?? []);
  let focused = $state(0);
  let camp: HTMLElement;

  const cellOn = (cell: number): HTMLElement => camp.querySelector(`[data-cell="${cell}"]`)!;

  function labelOf(cell: number): string {
    const unit = run.camp[cell];
    const what = unit ? pieceName(run, unit) : merging[cell] ? dayText().wouldMerge : undefined;
    return dayText().cell(...placeOf(run, cell), what);
  }

  /** Which way a unit leans, towards the cell where it would merge. */
  function leanOf(cell: number): string | undefined {
    if (aim.cell === undefined || !begging.includes(cell)) return undefined;
    const [[row, column], [toRow, toColumn]] = [placeOf(run, cell), placeOf(run, aim.cell)];
    return `--right: ${Math.sign(toColumn - column)}; --down: ${Math.sign(toRow - row)}`;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.repeat && event.key === 'Enter') event.preventDefault();
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (document.activeElement !== cellOn(focused)) return cellOn(focused).focus();
    const [row, column] = placeOf(run, focused);
    const [toRow, toColumn] = [row + arrow[1], column + arrow[0]];
    if (toRow >= 1 && toRow <= rows && toColumn >= 1 && toColumn <= columns)
      cellOn((toRow - 1) * columns + toColumn - 1).focus();
  }

  function onfocus({ currentTarget }: FocusEvent, cell: number): void {
    focused = cell;
    if ((currentTarget as HTMLElement).matches(':focus-visible')) aim.cell = cell;
  }

  $effect(() => {
    if (latest) animateArrival(latest, cellOn, columns);
  });
</script>

<svelte:window {onkeydown} />

<div
  bind:this={camp}
  class="camp"
  role="group"
  aria-label={dayText().camp}
  tabindex="-1"
  data-testid="camp"
  style:--columns={columns}
  style:--cell="calc(var(--unit) * {spacing})"
  style:top="calc(50% + var(--unit) * {front - spacing / 2})"
  onpointerleave={({ pointerType }) => pointerType === 'mouse' && (aim.cell = undefined)}
  {@attach claimFocus}
  {@attach (surface) => trackCamp(surface, aim, () => run)}
>
  {#if start.painted}
    <div class="ring"><Ring arcs={arcsOf(run)} {preview} isCut /></div>
    <Threads feeds={feedsOf(run)} {columns} {rows} />
  {/if}
  {#each run.camp as unit, cell (cell)}
    {const ghost = $derived(cell === aim.cell ? preview?.unit : undefined)}
    <button
      class={{ merging: merging[cell], picked: cell === aim.picked, framed: pointed.includes(cell) }}
      aria-label={labelOf(cell)}
      aria-pressed={unit ? cell === aim.picked : undefined}
      tabindex={cell === focused ? 0 : -1}
      data-cell={cell}
      data-piece={unit}
      onclick={({ detail }) => detail === 0 && aim.choose(cell)}
      onfocus={(event) => onfocus(event, cell)}
      onblur={() => aim.cell === cell && (aim.cell = undefined)}
    >
      {#if unit}
        <span class={['unit', { begging: begging.includes(cell) }]} style={leanOf(cell)}>
          <Figure {run} {unit} />
        </span>
      {:else if ghost}
        <span class="unit ghost"><Figure {run} unit={ghost} /></span>
      {/if}
    </button>
  {/each}
  {#if preview}<Threads feeds={preview.feeds} {columns} {rows} isNew />{/if}
  {#if start.late}{#key latest}<start.late.Leaving {run} {latest} />{/key}{/if}
</div>

<style>
  .camp {
    position: absolute;
    left: 0;
    display: grid;
    grid-template-columns: repeat(var(--columns), var(--cell));
    grid-auto-rows: var(--cell);
    isolation: isolate;
  }

  /* A mat over the floor's own pattern, so that the cells read in any place. */
  .camp::before {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: calc(var(--unit) * 10);
    background: #f3e7c8;
    box-shadow: inset 0 0 0 calc(var(--unit) * 2) var(--vermilion);
    opacity: 0.86;
  }

  :global([data-theme='dark']) .camp::before {
    background: #c4b18a;
  }

  /* Faint, as paint on the floor: it must not be taken for the threads between units. */
  .ring {
    position: absolute;
    inset: 1% 17%;
    opacity: 0.55;
  }

  button {
    position: relative;
    outline-offset: -3px;
    outline-color: var(--indigo);
  }

  button::before {
    content: '';
    position: absolute;
    inset: 6%;
    border-radius: 18%;
    background: #8a6a3a24;
    box-shadow: inset 0 calc(var(--unit) * 1.5) 0 #6b4f2a38;
  }

  .merging::before {
    background: radial-gradient(#fff8d6, #f6cf5e);
    box-shadow: inset 0 0 0 calc(var(--unit) * 1.5) var(--gold-shade);
  }

  button.picked::before {
    background: #fffaf0;
    box-shadow: 0 0 0 calc(var(--unit) * 2.5) var(--vermilion);
  }

  .framed::after {
    content: '';
    position: absolute;
    inset: 4%;
    z-index: 2;
    border: 3px solid var(--gold);
    border-radius: 20%;
    box-shadow:
      0 0 0 1.5px var(--ink),
      inset 0 0 0 1.5px var(--ink);
  }

  .unit {
    position: absolute;
    inset: 0;
    z-index: 1;
    transform-origin: 50% 80%;
    pointer-events: none;
  }

  .ghost {
    opacity: 0.7;
  }

  .picked .unit {
    translate: 0 -10%;
  }

  .begging {
    filter: drop-shadow(0 0 3px #ffb400);
    translate: calc(var(--right) * 14%) calc(var(--down) * 14%);
    rotate: calc(var(--right) * 10deg);
  }

  :global([data-motion='full']) .begging {
    animation: beg 330ms ease-in-out infinite alternate;
  }

  :global([data-motion='full']) .framed::after {
    animation: frame 700ms ease-in-out 6 alternate;
  }

  @keyframes beg {
    from {
      translate: 0;
      rotate: 0deg;
    }
  }

  @keyframes frame {
    to {
      scale: 1.1;
    }
  }
</style>
