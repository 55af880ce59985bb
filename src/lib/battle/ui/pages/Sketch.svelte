<!-- @component A corner of the arena, with a caption. -->
<script lang="ts">
  import Diorama from '$lib/ui/Diorama.svelte';
  import Figure from '$lib/ui/Figure.svelte';
  import { DRAWINGS } from '../../stage/drawings';
  import { sideMarks, type SketchContent } from './scenes';

  interface Props {
    scene: SketchContent;
    title: string;
    caption: string;
    /** The exact numbers, in a quieter voice. */
    figures?: string;
  }
  let { scene, title, caption, figures }: Props = $props();
</script>

<figure>
  <Diorama>
    <rect width="320" height="200" rx="22" fill={scene.floor ?? 'var(--arena-stone)'} stroke-width="3" />
    <g stroke-width="5">
      <!-- eslint-disable-next-line svelte/no-at-html-tags -- our own shapes, never a player's text -->
      {@html scene.under}
      {#each scene.figures as [name, x, y, size, side], turn (turn)}
        {#if side !== undefined}
          <!-- eslint-disable-next-line svelte/no-at-html-tags -- as above -->
          <g transform="translate({x} {y})scale({size / 64})">{@html sideMarks(side)}</g>
        {/if}
        <Figure svg={DRAWINGS[name]} {x} {y} {size} {turn} />
      {/each}
      <!-- eslint-disable-next-line svelte/no-at-html-tags -- as above -->
      {@html scene.over}
    </g>
  </Diorama>

  <figcaption>
    <b>{title}</b>
    {caption}
    {#if figures}<span class="soft">{figures}</span>{/if}
  </figcaption>
</figure>

<style>
  figure {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-3);
    align-items: center;
    align-content: start;
    justify-content: center;
  }

  figure > :global(svg) {
    flex: 1 1 110px;
    width: 110px;
    max-width: 300px;
  }

  figcaption {
    flex: 1.4 1 8rem;
    min-width: 0;
    font-size: 0.875rem;
    line-height: 1.35;
    text-wrap: pretty;
  }

  b {
    display: block;
    font-size: 1rem;
  }

  @media (min-width: 46em) {
    figcaption {
      flex-basis: 100%;
      text-align: center;
    }
  }
</style>
