<!-- @component The seal of a result, between the winners. -->
<script lang="ts">
  import Figure from '$lib/ui/Figure.svelte';
  import Seal from '$lib/ui/Seal.svelte';
  import type { Placement, Side } from '../../rules';
  import { faceOf } from '../fight/squads';

  interface Props {
    seal: string;
    title: string;
    winner: Side | null | undefined;
    victors: readonly Placement[];
    /** The sun comes out. */
    glad: boolean;
  }
  let { seal, title, winner, victors, glad }: Props = $props();

  /** The outer pair first, so that the inner pair stands in front. */
  const PLACES = [-2, 2, -1, 1];

  /** One of each kind before any second one, and a guardian first of all. */
  const faces = $derived.by(() => {
    const all = [...victors].sort((a, b) => Number(!a.guardian) - Number(!b.guardian)).map(faceOf);
    const isFirst = (face: string, i: number): boolean => all.indexOf(face) === i;
    return [...all.filter(isFirst), ...all.filter((face, i) => !isFirst(face, i))]
      .slice(0, PLACES.length)
      .reverse();
  });
</script>

<div>
  <span>
    {#if faces.length > 0}
      <svg viewBox="-160 -104 320 110" aria-hidden="true">
        {#if glad}<circle r="80" /><circle class="rays" r="91" />{/if}
        {#each faces as svg, i (i)}
          {const place = $derived(PLACES[i + PLACES.length - faces.length])}
          <Figure
            {svg}
            x={Math.sign(place) * 30 + place * 48}
            y={0}
            size={84 - 12 * Math.abs(place)}
            lean={place * 4}
            turn={i * 3}
          />
        {/each}
      </svg>
    {/if}
    <Seal text={seal} tone={winner === null ? 'pine' : winner ? 'indigo' : 'vermilion'} />
  </span>
  <b aria-hidden="true">{title}</b>
</div>

<style>
  div {
    display: grid;
    gap: var(--space-2);
    font-size: 1.4em;
    line-height: 1.15;
  }

  span {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-items: end center;
    font-size: clamp(34px, min(6.4dvh, 12vw), 50px);
  }

  span > :global(*) {
    grid-area: 1 / 1;
  }

  svg {
    width: min(100%, 6.6em);
    fill: var(--gold);
  }

  .rays {
    fill: none;
    stroke: var(--gold);
    stroke-width: 24;
    stroke-dasharray: 6 11;
  }
</style>
