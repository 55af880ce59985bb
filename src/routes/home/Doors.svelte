<!-- @component The three games, each as a few of its own figures on a patch of its own ground. -->
<script lang="ts">
  import { ALL_STARS, starsEarned } from '$lib/battle/campaign';
  import { savedCampaign } from '$lib/battle/controller/parts';
  import fire from '$lib/battle/stage/art/fire.svg?raw';
  import herbalist from '$lib/battle/stage/art/herbalist.svg?raw';
  import lion from '$lib/battle/stage/art/lion.svg?raw';
  import water from '$lib/battle/stage/art/water.svg?raw';
  import { BOOK } from '$lib/expedition/controller/parts';
  import { appText } from '$lib/i18n/app';
  import { homeText } from '$lib/i18n/home';
  import { bestScore } from '$lib/merge/controller/parts';
  import { MAIN_MODE } from '$lib/merge/ui/addresses';
  import cat from '$lib/merge/ui/art/cat.svg?raw';
  import manor from '$lib/merge/ui/art/manor.svg?raw';
  import { address } from '$lib/platform/address';
  import { save } from '$lib/save/save.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import Waypoint from '$lib/ui/Waypoint.svelte';

  const FIGURES = { merge: [manor, cat], battle: [fire, water], expedition: [herbalist, lion] };
  const GAMES = ['merge', 'battle', 'expedition'] as const;

  const text = $derived(homeText());
  const best = $derived(bestScore(MAIN_MODE));
  const stars = $derived(starsEarned(savedCampaign()));
  const hexagrams = $derived(Object.keys(save.read(BOOK)).length);
  const progress = $derived({
    merge: best && text.best(best),
    battle: stars && text.stars(stars, ALL_STARS),
    expedition: hexagrams && text.hexagrams(hexagrams),
  });
</script>

<nav aria-label={text.games}>
  {#each GAMES as game (game)}
    <Waypoint name={appText().brush[game]} href={address(`/${game}/`)}>
      {#snippet drawing()}
        <span class="ground {game}">
          {#each FIGURES[game] as svg (svg)}<Drawing {svg} size="var(--waypoint)" />{/each}
        </span>
      {/snippet}
      {progress[game] || text[game]}
    </Waypoint>
  {/each}
</nav>

<style>
  nav {
    --waypoint: clamp(48px, min(9.5vh, 17vw), 76px);
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.5rem, 1fr));
    gap: var(--space-2) 2px;
  }

  nav :global(b.signboard) {
    padding-inline: 4px;
  }

  .ground {
    position: absolute;
    left: 50%;
    display: flex;
    translate: -50%;
  }

  .ground::before {
    content: '';
    position: absolute;
    inset: 62% 0 -8%;
    border: 2px solid var(--line);
    border-radius: 50%;
    background: var(--scene-grass);
  }

  .battle::before {
    background: var(--scene-stone);
  }

  .expedition::before {
    background: var(--scene-path);
  }

  .ground > :global(.drawing) {
    position: relative;
  }

  .ground > :global(.drawing + .drawing) {
    margin-left: calc(-0.3 * var(--waypoint));
  }

  .merge > :global(.drawing + .drawing) {
    scale: 0.75;
    transform-origin: bottom;
  }
</style>
