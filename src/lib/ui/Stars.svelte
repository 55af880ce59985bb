<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import Drawing from './Drawing.svelte';
  import star from './icons/star.svg?raw';

  let { count, size = '20px' }: { count: number; size?: string } = $props();
</script>

<span class="stars" role="img" aria-label={appText().stars(count)}>
  {#each [1, 2, 3] as nth (nth)}
    <span class={{ unearned: nth > count }}><Drawing svg={star} {size} /></span>
  {/each}
</span>

<style>
  .stars {
    display: inline-flex;
    gap: 1px;
  }

  .stars > span {
    display: flex;
  }

  /* Hollow as well as pale, so that colour does not tell it alone. */
  .unearned :global(svg *) {
    fill: none;
    stroke: var(--text-soft);
    opacity: 0.55;
  }

  .unearned :global(path + path) {
    display: none;
  }
</style>
