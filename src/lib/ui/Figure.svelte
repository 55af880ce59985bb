<!-- A drawing inside a scene's SVG, standing with its feet on (x, y). It pops up in its `turn`. -->
<script lang="ts">
  interface Props {
    svg: string;
    x: number;
    y: number;
    size: number;
    turn: number;
    lean?: number;
  }

  const { svg, x, y, size, turn, lean = 0 }: Props = $props();
</script>

<g transform="translate({x} {y})rotate({lean})scale({size / 64})">
  <g class="figure" style:--turn={turn}>
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- our own drawings, never a player's text -->
    <svg x="-32" y="-57" width="64" height="64">{@html svg}</svg>
  </g>
</g>

<style>
  :global([data-motion='full']) .figure {
    animation: rise var(--slow) calc(var(--turn) * 35ms) var(--spring) backwards;
  }

  @keyframes rise {
    from {
      transform: scale(0.8, 0.6);
    }
  }
</style>
