<!-- @component The player's village on a hand scroll. It takes the height that the rest of the screen leaves. -->
<script lang="ts">
  import earth from '$lib/battle/stage/art/earth.svg?raw';
  import metal from '$lib/battle/stage/art/metal.svg?raw';
  import wood from '$lib/battle/stage/art/wood.svg?raw';
  import { homeText } from '$lib/i18n/home';
  import luckyCat from '$lib/merge/ui/art/lucky-cat.svg?raw';
  import { address } from '$lib/platform/address';
  import { loadWhen } from '$lib/platform/defer.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import { markRoot } from '$lib/ui/root-mark';
  import { NextBuilding } from '$lib/village';

  let { returning }: { returning: boolean } = $props();

  /** They keep a first visit's empty meadow company. */
  const SETTLERS = [wood, luckyCat, earth, metal];

  // The buttons come first.
  const village = loadWhen(
    () => true,
    () => import('../village/OwnVillage.svelte'),
  );
  $effect.pre(() => markRoot('data-own-sun'));
</script>

<div class="homestead">
  <div class="room">
    <a class="scroll" href={address('/village/')} aria-label={homeText().village}>
      {#if village.value}<village.value.default />{/if}
    </a>
    {#if returning}
      <div class="sign"><NextBuilding /></div>
    {:else}
      <div class="settlers">
        {#each SETTLERS as svg (svg)}<Drawing {svg} size="calc(var(--width) / 6.4)" />{/each}
      </div>
    {/if}
  </div>
</div>

<style>
  .homestead {
    container-type: size;
    position: relative;
    flex: 1 1 0;
    min-height: 110px;
  }

  .room {
    --width: min(100cqw - 12px, (100cqh - 32px) * 1.6);
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-content: center;
    justify-items: center;
  }

  a {
    width: var(--width);
    aspect-ratio: 1.6;
    padding: 0;
    background: var(--scene-sky);
  }

  a > :global(.picture) {
    border: 0;
    border-radius: 0;
    animation: fade-in var(--beat);
  }

  a::before {
    z-index: 1;
  }

  .sign {
    z-index: 1;
    margin-top: -20px;
  }

  .sign > :global(a:not(.ready)) {
    padding: 3px var(--space-3) 5px var(--space-2);
    border: var(--outline);
    background: var(--card);
    box-shadow: 0 3px 0 var(--shadow);
  }

  .settlers {
    z-index: 1;
    display: flex;
    width: var(--width);
    height: 24px;
    align-items: end;
    pointer-events: none;
  }

  /* The first plots stand in the middle. */
  .settlers > :global(:nth-child(3)) {
    margin-left: auto;
  }
</style>
