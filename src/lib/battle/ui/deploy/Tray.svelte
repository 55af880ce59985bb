<script lang="ts">
  import { elementsText } from '$lib/i18n/elements';
  import Drawing from '$lib/ui/Drawing.svelte';
  import { DRAWINGS } from '../../render/drawings';
  import { ELEMENT_ORDER, ELEMENTS, type Element } from '../../rules';
  import TipRing from './TipRing.svelte';

  interface Props {
    chosen: Element | undefined;
    /** What is left to spend: Infinity where units cost nothing. */
    bagua: number;
    /** The one that a lesson points at. */
    suggested?: Element;
    onchoose: (element: Element) => void;
  }
  let { chosen, bagua, suggested, onchoose }: Props = $props();
</script>

<div>
  {#each ELEMENT_ORDER as element, i (element)}
    <button
      data-element={element}
      class={{ dear: ELEMENTS[element].cost > bagua, suggested: element === suggested }}
      aria-pressed={element === chosen}
      aria-keyshortcuts={String(i + 1)}
      onclick={() => onchoose(element)}
    >
      {#if element === suggested}<TipRing />{/if}
      <span><Drawing svg={DRAWINGS[element]} /></span>
      <b>{elementsText().names[element]}</b>
      {#if bagua < Infinity}<small>
          <Drawing svg={DRAWINGS.bagua} size="10px" />{ELEMENTS[element].cost}
        </small>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    grid-area: tray;
    gap: clamp(2px, 4cqw - 11px, 6px);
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
</style>
