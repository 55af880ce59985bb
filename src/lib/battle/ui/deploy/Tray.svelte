<!-- @component The kinds of unit to choose from, standing on shelves of five. One still to be earned is a shadow. -->
<script lang="ts">
  import { playText } from '$lib/i18n/battle-play';
  import Drawing from '$lib/ui/Drawing.svelte';
  import { keepDrags } from '$lib/ui/pointers';
  import type { UnitKind } from '../../rules/engine';
  import { drawingOf } from '../../stage/drawings';
  import { kindName } from '../words';
  import TipRing from './TipRing.svelte';

  interface Props {
    kinds: readonly UnitKind[];
    /** Those of them that may be chosen. */
    owned: readonly UnitKind[];
    chosen: UnitKind | undefined;
    /** What is left to spend: Infinity where units cost nothing. */
    bagua: number;
    /** The one that a tip points at. */
    suggested?: UnitKind;
    onchoose: (kind: UnitKind) => void;
    /** It may turn out to be a drag to the floor. */
    onpress: (kind: UnitKind, event: PointerEvent) => void;
  }
  let { kinds, owned, chosen, bagua, suggested, onchoose, onpress }: Props = $props();
</script>

<div class="tray" data-repeatable {@attach keepDrags}>
  {#each kinds as kind (kind.id)}
    {const nth = $derived(owned.indexOf(kind))}
    {const name = $derived(playText().onShelf[kind.id] ?? kindName(kind))}
    {#if nth < 0}
      <div class="place" aria-hidden="true"><span><Drawing svg={drawingOf(kind)} /></span><b>?</b></div>
    {:else}
      <button
        data-kind={kind.id}
        data-element={kind.id === kind.element ? kind.element : undefined}
        class={['place', { dear: kind.cost > bagua, priced: bagua < Infinity }]}
        aria-pressed={kind === chosen}
        aria-keyshortcuts={nth < 10 ? String((nth + 1) % 10) : undefined}
        onclick={() => onchoose(kind)}
        onpointerdown={(event) => onpress(kind, event)}
      >
        <span><Drawing svg={drawingOf(kind)} /></span>
        <b class={{ long: name.length > 7 }}>{name}</b>
        {#if bagua < Infinity}<small>{kind.cost}</small>{/if}
        {#if kind === suggested}<TipRing />{/if}
      </button>
    {/if}
  {/each}
</div>

<style>
  .tray {
    display: grid;
    grid-area: tray;
    grid-auto-rows: minmax(var(--touch), 1fr);
    grid-template-columns: repeat(5, minmax(var(--touch), 1fr));
  }

  .place {
    position: relative;
    display: flex;
    flex-direction: column;
    justify-content: end;
    border-radius: var(--radius-small);
    --size: clamp(11px, 5cqw - 6.5px, 13px);
    font-size: var(--size);
    line-height: 1;
    text-align: center;
  }

  span {
    position: relative;
    display: flex;
    align-self: center;
    width: var(--face);
    margin-block: -8px calc(var(--face) / -9);
    filter: var(--art-edge);
    transform-origin: bottom;
    transition: scale var(--quick);
  }

  /* It makes way for its price tag, by more where the shelf is short. */
  .priced span {
    right: clamp(2px, 22px - 4.4cqw, 8px);
  }

  /* The names are cut into the plank. */
  b {
    z-index: 1;
    width: 100%;
    padding: 2px 0;
    border: solid var(--line);
    border-width: 2px 0;
    background: var(--wood);
    color: var(--on-pigment);
    white-space: nowrap;
  }

  .long {
    font-size: min(1em, 3.1cqw);
    line-height: var(--size);
    letter-spacing: -0.04em;
  }

  .place:nth-child(5n + 1) b {
    border-left-width: 2px;
    border-radius: 5px 0 0 5px;
  }

  .place:is(:nth-child(5n), :last-child) b {
    border-right-width: 2px;
    border-start-end-radius: 5px;
    border-end-end-radius: 5px;
  }

  /* A price tag, by the figure's foot. */
  small {
    position: absolute;
    right: max(0px, 50% - var(--face) / 2 - 13px);
    z-index: 1;
    bottom: calc(1em + 9px);
    padding: 1px 1px 0;
    border: 1px solid var(--ink);
    border-radius: 6px 3px 3px 6px;
    background: var(--on-pigment);
    color: var(--ink);
    font-size: max(10px, 0.85em);
    font-weight: 700;
  }

  /* Within its own place, where it hides no neighbour's price. */
  .place > :global(i) {
    inset-inline: 2px;
  }

  div.place span {
    opacity: 0.25;
    filter: brightness(0);
  }

  .dear span {
    opacity: 0.55;
    filter: grayscale(1);
  }

  .dear small {
    text-decoration: line-through;
  }

  [aria-pressed='true'] {
    background: radial-gradient(closest-side, var(--gold) 70%, #f0c24b00) 50% 100% / 100%
      calc(var(--face) + 30px) no-repeat;
  }

  [aria-pressed='true'] span {
    scale: 1.15;
  }

  [aria-pressed='true'] b {
    background: var(--gold);
    color: var(--ink);
  }
</style>
