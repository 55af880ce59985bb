<script lang="ts">
  interface Props {
    /** One of the project's own SVG files, imported with `?raw`. Never a player's text. */
    svg: string;
    /** A CSS length. Without one, the drawing fills its box. */
    size?: string;
    /** What a screen reader says. Without one, the drawing is decoration. */
    label?: string;
  }
  let { svg, size, label }: Props = $props();
</script>

<span class="drawing" style:--size={size} role={label && 'img'} aria-label={label} aria-hidden={!label}>
  <!-- eslint-disable-next-line svelte/no-at-html-tags -->
  {@html svg}
</span>

<style>
  .drawing {
    --size: 100%;
    display: inline-block;
    flex: none;
    width: var(--size);
    aspect-ratio: 1;
    vertical-align: middle;
  }

  .drawing > :global(svg) {
    display: block;
    width: 100%;
    overflow: visible;
  }
</style>
