<!-- @component The five elements in their order of feeding. The arc from one to the next is lit, would be, or is dark. -->
<script lang="ts">
  import { ELEMENT_ORDER, type Element } from '$lib/battle/rules/engine';
  import { MOTIFS } from '$lib/battle/stage/element-looks';
  import type { Preview } from '../../rules';

  interface Props {
    arcs: readonly Element[];
    preview: Preview | null;
    /** Large and cut in the floor, with each element's character. */
    isCut?: boolean;
  }
  const { arcs, preview, isCut }: Props = $props();

  const RADIUS = 40;
  const FIFTH = 360 / ELEMENT_ORDER.length;

  function at(degrees: number): [x: number, y: number] {
    const angle = (degrees * Math.PI) / 180;
    return [RADIUS * Math.sin(angle), -RADIUS * Math.cos(angle)];
  }
  const path = $derived.by(() => {
    const gap = isCut ? 11 : 4;
    return `M${at(gap)}A${RADIUS} ${RADIUS} 0 0 1 ${at(FIFTH - gap)}${isCut ? 'm-2.6-2.2 2.6 2.2.5-3.4' : ''}`;
  });
</script>

<svg viewBox="-50 -50 100 100" class={{ cut: isCut }} aria-hidden="true">
  {#each ELEMENT_ORDER as element, nth (element)}
    {const [x, y] = $derived(at(nth * FIFTH))}
    {const changes = $derived(preview?.lit.includes(element) || preview?.darkened.includes(element))}
    <g class={{ lit: arcs.includes(element), changes }} style:color={MOTIFS[element].colour}>
      <path d={path} transform="rotate({nth * FIFTH})" />
      {#if isCut}<text class="brush" {x} y={y + 3.6}>{MOTIFS[element].character}</text>{/if}
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
  }

  path {
    fill: none;
    stroke: #2f2a2626;
    stroke-width: 18;
    transition: stroke var(--slow);
  }

  .cut path {
    stroke: #6b4f2a2e;
    stroke-width: 1.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  g.lit path,
  g.changes path {
    stroke: currentColor;
  }

  .cut .lit path,
  .cut .changes path {
    stroke-width: 2.6;
    filter: drop-shadow(0 0 1px #fff);
  }

  .changes path {
    opacity: 0.5;
  }

  :global([data-motion='full']) .changes path {
    animation: flicker 400ms infinite alternate;
  }

  text {
    fill: #6b4f2a4d;
    font-size: 11px;
    text-anchor: middle;
  }

  @keyframes flicker {
    from {
      opacity: 1;
    }
  }
</style>
