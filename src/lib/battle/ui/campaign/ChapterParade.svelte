<!-- @component The parade at a chapter's end: its guardian among the five elements, or all five guardians at the last. -->
<script lang="ts">
  import Figure from '$lib/ui/Figure.svelte';
  import { CAMPAIGN_RULESET, CHAPTERS, type Chapter } from '../../campaign';
  import { ELEMENT_ORDER, kindOf } from '../../rules/engine';
  import { drawingOf } from '../../stage/drawings';

  let { chapter }: { chapter: Chapter } = $props();

  /** From the wings inwards, so that the middle one stands in front. */
  const PLACES = [-2, 2, -1, 1, 0];

  const cast = $derived(
    [...ELEMENT_ORDER.filter((other) => other !== chapter.element), chapter.element ?? []].flat(),
  );
</script>

<svg viewBox="-160 -104 320 112" aria-hidden="true">
  <circle r="84" />
  <circle class="rays" r="92" />
  {#each cast as element, i (element)}
    {const guardian = $derived(element === chapter.element || chapter.id === CHAPTERS.length)}
    <Figure
      svg={drawingOf(kindOf(CAMPAIGN_RULESET, { element, guardian }))}
      x={PLACES[i] * 62}
      y={0}
      size={PLACES[i] ? 76 - 8 * Math.abs(PLACES[i]) : 92}
      lean={PLACES[i] * 4}
      turn={i * 3}
    />
  {/each}
</svg>

<style>
  svg {
    display: block;
    max-height: calc(24 * var(--vh));
    margin: auto;
    fill: var(--gold);
    filter: var(--art-edge);
  }

  .rays {
    fill: none;
    stroke: var(--gold);
    stroke-width: 22;
    stroke-dasharray: 6 11;
  }
</style>
