<!-- @component Who feeds whom: a thread between their feet. Those that a step would make are bold, and marked 生. -->
<script lang="ts">
  import { elementsText } from '$lib/i18n/elements';
  import type { Feed } from '../../rules';

  const { feeds, columns, rows, isNew }: { feeds: Feed[]; columns: number; rows: number; isNew?: boolean } =
    $props();

  const CELL = 60;
  const FEET = 46;

  const threads = $derived(
    feeds.map(({ from, to }) =>
      [from, to].flatMap((cell) => [
        ((cell % columns) + 0.5) * CELL,
        Math.floor(cell / columns) * CELL + FEET,
      ]),
    ),
  );
  const path = $derived(threads.map((ends) => `M${ends.join(' ')}`).join(''));
</script>

<svg viewBox="0 0 {columns * CELL} {rows * CELL}" class={{ new: isNew }} aria-hidden="true">
  <path d={path} />
  {#if isNew}
    <path class="beads" d={path} />
    {#each threads as [x1, y1, x2, y2], nth (nth)}
      <g transform="translate({(x1 + x2) / 2} {(y1 + y2) / 2})">
        <circle r="8.5" /><text y="4.4">{elementsText().brush.feeds}</text>
      </g>
    {/each}
  {/if}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }

  path {
    fill: none;
    stroke: #3f9a58;
    stroke-width: 2.5;
    stroke-linecap: round;
    opacity: 0.6;
  }

  .beads {
    stroke: #eaffc9;
    stroke-width: 2.2;
    stroke-dasharray: 0 8;
    opacity: 1;
  }

  .new {
    z-index: 30;
  }

  .new path:first-child {
    stroke-width: 5;
    opacity: 1;
  }

  :global([data-motion='full']) .new .beads {
    animation: flow 300ms linear infinite;
  }

  circle {
    fill: var(--pine);
    stroke: var(--on-pigment);
    stroke-width: 1.5;
  }

  text {
    fill: var(--on-pigment);
    font-size: 12px;
    font-weight: 700;
    text-anchor: middle;
  }

  @keyframes flow {
    from {
      stroke-dashoffset: 8;
    }
  }
</style>
