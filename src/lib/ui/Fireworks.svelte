<!-- @component Bursts over its positioned parent, once, and takes no taps. With less motion it is only a glow. -->
<script lang="ts">
  /** `bursts` scales the event: one for a good merge, a dozen for a finale. */
  let { bursts = 3 }: { bursts?: number } = $props();

  const COLOURS = ['gold', 'vermilion', 'water', 'on-pigment', 'leaf'];
  const RAYS = Array.from({ length: 12 }, (_, ray) => ray * 30);
  /** Steps of the golden ratio and of √2 scatter any number of bursts evenly. */
  const scatter = (nth: number, step: number): number => (0.5 + nth * step) % 1;
</script>

<div aria-hidden="true" data-testid="fireworks">
  {#each { length: bursts }, nth (nth)}
    <svg
      viewBox="-50 -50 100 100"
      style:left="{18 + 64 * scatter(nth, 0.618)}%"
      style:top="{15 + 45 * scatter(nth, 0.414)}%"
      style:color="var(--{COLOURS[nth % COLOURS.length]})"
      style:animation-delay="{nth * 170}ms"
    >
      {#each RAYS as angle (angle)}
        <g transform="rotate({angle})">
          <path d={angle % 60 ? 'M0-14l-3.5-15q3.5-6 7 0z' : 'M0-16l-5-21q5-8 10 0z'} />
          <circle cy={angle % 60 ? -38 : -47} r="2.8" />
        </g>
      {/each}
    </svg>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }

  svg {
    position: absolute;
    width: min(44%, 220px);
    opacity: 0;
    fill: currentColor;
    stroke: var(--ink);
    stroke-width: 1;
    translate: -50% -50%;
    animation: glow 1s ease-out;
  }

  :global([data-motion='full']) svg {
    animation-name: glow, burst;
  }

  @keyframes glow {
    10%,
    60% {
      opacity: 1;
    }
  }

  @keyframes burst {
    from {
      scale: 0.1;
    }
    45% {
      scale: 0.92;
    }
    to {
      translate: -50% -42%;
    }
  }
</style>
