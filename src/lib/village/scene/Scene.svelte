<!-- @component The valley and all that stands in it, as wide as its box. `--unit` is one of the scene's units. -->
<script lang="ts">
  import Drawing from '$lib/ui/Drawing.svelte';
  import type { Snippet } from 'svelte';
  import { GROUNDS, type Shape } from './drawings';
  import type { Figure } from './figures';
  import './scene.css';

  interface Props {
    shape: Shape;
    figures: readonly Figure[];
    /** The site that has just been built, which rises. */
    raised?: string;
    /** The site that was last tapped, which answers: again whenever `count` changes. */
    tapped?: { site: string; count: number };
    children?: Snippet;
  }
  let { shape, figures, raised, tapped, children }: Props = $props();

  /** How far the road runs from the middle of the meadow: at first, and further for each building. */
  const ROAD = { first: 40, each: 42 };

  const { svg, width, height } = $derived(GROUNDS[shape]);
  const standing = $derived(figures.filter(({ role }) => role === 'building').length);
  const hasRainbow = $derived(figures.some(({ site, role }) => site === 'streak' && role === 'monument'));
</script>

<div
  class={['valley', { hasRainbow }]}
  style:--unit="calc(100cqw / {width})"
  style:--road={ROAD.first + standing * ROAD.each}
  style:aspect-ratio="{width} / {height}"
>
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- our own drawing -->
  <div class="ground" aria-hidden="true">{@html svg}</div>
  {#each figures as { key, site, role, svg, x, y, size, colour } (key)}
    {const answers = $derived(tapped?.site === site && role !== 'scenery' && role !== 'plot')}
    <span
      class={['thing', { raised: site === raised, answers }]}
      data-role={role}
      data-of={site}
      style="--x: {x}; --y: {y}; --size: {size}"
      style:color={colour}
    >
      {#key answers && tapped?.count}<Drawing {svg} />{/key}
    </span>
  {/each}
  {@render children?.()}
</div>
