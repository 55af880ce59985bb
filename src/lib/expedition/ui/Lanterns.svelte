<!-- @component A run's lanterns. One that is out hangs grey and small. -->
<script lang="ts">
  import { expeditionText } from '$lib/i18n/expedition';
  import Drawing from '$lib/ui/Drawing.svelte';
  import lantern from './art/lantern.svg?raw';

  const { lit, all }: { lit: number; all: number } = $props();
</script>

<span
  class="lanterns"
  role="img"
  aria-label={expeditionText().lanterns(lit, all)}
  data-testid="lanterns"
  data-value={lit}
>
  {#each { length: all }, nth (nth)}
    <span class={{ out: nth >= lit }}><Drawing svg={lantern} size="var(--lantern, 24px)" /></span>
  {/each}
</span>

<style>
  .lanterns,
  .lanterns > span {
    display: inline-flex;
    flex: none;
  }

  .lanterns > span {
    filter: drop-shadow(0 0 4px #ffb445aa);
    transition: var(--slow);
  }

  .lanterns > .out {
    opacity: 0.55;
    filter: grayscale(1);
    scale: 0.8;
  }
</style>
