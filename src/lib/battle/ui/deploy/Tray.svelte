<!-- @component The kinds of unit to choose from. -->
<script lang="ts">
  import Drawing from '$lib/ui/Drawing.svelte';
  import type { UnitKind } from '../../rules/engine';
  import { drawingOf, DRAWINGS } from '../../stage/drawings';
  import { kindName } from '../words';
  import TipRing from './TipRing.svelte';

  interface Props {
    kinds: readonly UnitKind[];
    chosen: UnitKind | undefined;
    /** What is left to spend: Infinity where units cost nothing. */
    bagua: number;
    /** The one that a tip points at. */
    suggested?: UnitKind;
    onchoose: (kind: UnitKind) => void;
  }
  let { kinds, chosen, bagua, suggested, onchoose }: Props = $props();

  /** As many as the narrowest tray holds without scrolling. */
  const ALWAYS_FIT = 5;
</script>

<div class={{ crowded: kinds.length > ALWAYS_FIT }} data-repeatable>
  {#each kinds as kind, i (kind.id)}
    <button
      data-kind={kind.id}
      data-element={kind.id === kind.element ? kind.element : undefined}
      class={{ dear: kind.cost > bagua, suggested: kind === suggested }}
      aria-pressed={kind === chosen}
      aria-keyshortcuts={i < 9 ? String(i + 1) : undefined}
      onclick={() => onchoose(kind)}
    >
      {#if kind === suggested}<TipRing />{/if}
      <span><Drawing svg={drawingOf(kind)} /></span>
      <b>{kindName(kind)}</b>
      {#if bagua < Infinity}<small><Drawing svg={DRAWINGS.bagua} size="10px" />{kind.cost}</small>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    grid-area: tray;
    gap: clamp(2px, 4cqw - 11px, 6px);
  }

  /* The padding keeps a raised button from being cut off. */
  .crowded {
    margin-top: -8px;
    padding-top: 8px;
    overflow: auto hidden;
  }

  .crowded button {
    flex-basis: auto;
    min-width: var(--touch);
    padding-inline: 2px;
  }

  button {
    --edge: var(--card-shade);
    position: relative;
    display: grid;
    flex: 1 0 var(--touch);
    place-content: center;
    justify-items: center;
    padding: 0 0 4px;
    border: var(--outline);
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: inset 0 -4px 0 var(--edge);
    font-size: clamp(11px, 5cqw - 6.5px, 14px);
    line-height: 1;
    transition: translate var(--quick);
  }

  /* In a low tray the character stands taller than its button. */
  span {
    position: relative;
    display: flex;
    width: max(30px, var(--face));
    margin-top: min(0px, var(--face) - 30px);
    filter: var(--art-edge);
  }

  small {
    display: flex;
    gap: 1px;
    align-items: center;
    font-size: 11px;
  }

  .dear {
    --edge: transparent;
    border-color: var(--text-soft);
    border-style: dashed;
    background: var(--well);
  }

  .dear small {
    text-decoration: line-through;
  }

  .suggested {
    --edge: var(--gold);
    background: var(--on-pigment);
    color: var(--ink);
  }

  [aria-pressed='true'] {
    --edge: var(--gold-shade);
    background: var(--gold);
    color: var(--ink);
    translate: 0 -3px;
  }

  @media (forced-colors: active) {
    [aria-pressed='true'] {
      border-color: Highlight;
      background: Highlight;
      color: HighlightText;
      forced-color-adjust: none;
    }
  }
</style>
