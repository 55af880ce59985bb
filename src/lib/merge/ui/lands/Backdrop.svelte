<!-- @component A place's sky, sides and weather, behind whatever fills its box. -->
<script lang="ts">
  import { PLACES } from './places';

  let { place, flakes = 26 }: { place: string; flakes?: number } = $props();

  const { side, weather } = $derived(PLACES[place]);
  /** In percent of the screen, by steps that leave no pattern to see. */
  const spots = $derived(
    Array.from({ length: flakes }, (_, i) => ({ x: (i * 38.2) % 100, y: (i * i * 7.3 + i * 23) % 100 })),
  );
</script>

<div class="backdrop" data-place={place} aria-hidden="true">
  <!-- eslint-disable-next-line svelte/no-at-html-tags -->
  {#each ['left', 'right'] as edge (edge)}<div class={edge}>{@html side}</div>{/each}
  <svg class="weather">
    {#each spots as { x, y }, nth (nth)}
      <svg x="{x}%" y="{y}%"><path d={weather} transform="rotate({((nth * 37) % 50) - 25})" /></svg>
    {/each}
  </svg>
</div>

<style>
  .backdrop,
  .backdrop > * {
    position: absolute;
    inset: 0;
    height: 100%;
  }

  .backdrop {
    container-type: size;
    z-index: -1;
    overflow: hidden;
    background: linear-gradient(var(--scene-sky), var(--scene-mist) 70%);
  }

  /* On a phone only its outer part shows, clear of the counters. */
  .left,
  .right {
    left: min(0px, 22cqw - 33.3cqh);
    width: 33.3cqh;
  }

  .right {
    right: min(0px, 22cqw - 33.3cqh);
    left: auto;
    scale: -1 1;
  }

  .backdrop :global(svg) {
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  .weather {
    fill: var(--place-air);
    opacity: 0.8;
  }

  /* One gust, and then it rests: while anything moves, a tap shows a frame later. */
  :global([data-motion='full']) .weather {
    animation: gust 3s ease-out;
  }

  @keyframes gust {
    from {
      opacity: 0;
      translate: 8% -14%;
    }
  }
</style>
