<!-- @component The player's own village as a picture, 16:10 and as wide as its box. The view widens as the village grows. -->
<script lang="ts">
  import { markRoot } from '$lib/ui/root-mark';
  import { save } from '$lib/save/save.svelte';
  import { BUILT } from '../built';
  import type { Monument } from '../monuments';
  import { GROUNDS } from './drawings';
  import { figuresOf, WILD } from './figures';
  import Scene from './Scene.svelte';

  let { monuments }: { monuments: readonly Monument[] } = $props();

  const { width, height } = GROUNDS.wide;
  const RATIO = 1.6;
  const NARROWEST = 640;
  const MARGIN = 60;

  const earned = $derived(monuments.filter(({ earned, drawing }) => earned && drawing));
  const figures = $derived(figuresOf('wide', save.read(BUILT), earned));

  /** The middle of the valley, just large enough to hold all that stands there. */
  const view = $derived.by(() => {
    const settled = figures.filter(({ site }) => site !== WILD);
    const top = Math.min(...settled.map(({ y, size }) => y - size));
    const bottom = Math.min(height, Math.max(...settled.map(({ y }) => y)) + MARGIN / 2);
    const across = 2 * (Math.max(...settled.map(({ x }) => Math.abs(x - width / 2))) + MARGIN);
    const seen = Math.min(width, Math.max(NARROWEST, across, (bottom - top) * RATIO));
    return { seen, foot: Math.min(height, Math.max(bottom, seen / RATIO)) };
  });

  $effect.pre(() => markRoot('data-own-sun'));
</script>

<div class="picture" aria-hidden="true" data-testid="village-scene" style:aspect-ratio={RATIO}>
  <div style:width="{(100 * width) / view.seen}%" style:translate="-50% {100 - (100 * view.foot) / height}%">
    <Scene shape="wide" {figures} />
  </div>
</div>

<style>
  .picture {
    position: relative;
    overflow: hidden;
    border: var(--outline);
    border-radius: var(--radius-large);
    background: var(--scene-sky);
    isolation: isolate;
  }

  .picture > div {
    position: absolute;
    bottom: 0;
    left: 50%;
  }
</style>
