<!-- @component The seal of a result, between the winners, or the player’s fallen. -->
<script lang="ts">
  import Figure from '$lib/ui/Figure.svelte';
  import Seal from '$lib/ui/Seal.svelte';
  import { kindOf, type Placement, type Ruleset, type Side } from '../../rules/engine';
  import { drawingOf } from '../../stage/drawings';

  interface Props {
    ruleset: Ruleset;
    seal: string;
    title: string;
    winner: Side | null;
    units: readonly Placement[];
    /** The sun comes out. Otherwise the units lie where they fell. */
    glad: boolean;
  }
  let { ruleset, seal, title, winner, units, glad }: Props = $props();

  /** The outer pair first, so that the inner pair stands in front. */
  const PLACES = [-2, 2, -1, 1];
  /** A title of this many characters fits one line at the larger size. */
  const SHORT_TITLE = 8;

  /** One of each kind before any second one, and a guardian first of all. */
  const faces = $derived.by(() => {
    const all = [...units]
      .sort((a, b) => Number(!a.guardian) - Number(!b.guardian))
      .map((unit) => drawingOf(kindOf(ruleset, unit)));
    const isFirst = (face: string, i: number): boolean => all.indexOf(face) === i;
    return [...all.filter(isFirst), ...all.filter((face, i) => !isFirst(face, i))]
      .slice(0, PLACES.length)
      .reverse();
  });
</script>

<div>
  <span>
    {#if faces.length > 0}
      <svg class={{ fallen: !glad }} viewBox="-160 -104 320 110" aria-hidden="true">
        {#if glad}<circle r="80" /><circle class="rays" r="91" />{/if}
        {#each faces as svg, i (i)}
          {const place = $derived(PLACES[i + PLACES.length - faces.length])}
          <Figure
            {svg}
            x={glad ? Math.sign(place) * 30 + place * 48 : Math.sign(place) * 22 + place * 40}
            y={glad ? 0 : -6 * Math.abs(place) - 4}
            size={84 - 12 * Math.abs(place)}
            lean={glad ? place * 4 : Math.sign(place) * 20 + place * 28}
            turn={i * 3}
          />
        {/each}
      </svg>
    {/if}
    <Seal text={seal} tone={winner === null ? 'pine' : winner ? 'indigo' : 'vermilion'} />
  </span>
  <b class={{ short: title.length <= SHORT_TITLE }} aria-hidden="true">{title}</b>
</div>

<style>
  div {
    display: grid;
    gap: var(--space-2);
    font-size: 1.4em;
    line-height: 1.15;
  }

  b {
    font-family: var(--font-title);
  }

  .short {
    font-size: 1.45em;
    line-height: 1;
  }

  span {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-items: end center;
    font-size: clamp(34px, min(calc(6.4 * var(--vh)), 12vw), 50px);
  }

  span > :global(*) {
    grid-area: 1 / 1;
  }

  svg {
    width: min(100%, 6.6em);
    fill: var(--gold);
    filter: var(--art-edge);
  }

  .fallen > :global(g) {
    filter: grayscale(0.85);
  }

  .rays {
    fill: none;
    stroke: var(--gold);
    stroke-width: 24;
    stroke-dasharray: 6 11;
  }
</style>
