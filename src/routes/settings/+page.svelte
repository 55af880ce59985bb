<script lang="ts">
  import { starsEarned } from '$lib/battle/campaign';
  import { BATTLE_PARTS, CAMPAIGN } from '$lib/battle/controller/parts';
  import { EXPEDITION_PARTS, RECORDS } from '$lib/expedition/controller/parts';
  import { BESTS, MERGE_PARTS } from '$lib/merge/controller/parts';
  import { PUZZLE_PARTS } from '$lib/merge/controller/puzzle-parts';
  import { settingsText } from '$lib/i18n/settings';
  import { address } from '$lib/platform/address';
  import { checkPart } from '$lib/save/part';
  import Page from '$lib/ui/Page.svelte';
  import About from '$lib/ui/settings/About.svelte';
  import LookAndSound from '$lib/ui/settings/LookAndSound.svelte';
  import SavedProgress from '$lib/ui/settings/SavedProgress.svelte';
  import type { Games } from '$lib/ui/settings/summary';
  import { BUILT, VILLAGE_PARTS } from '$lib/village/built';

  const games: Games = {
    parts: [...MERGE_PARTS, ...PUZZLE_PARTS, ...BATTLE_PARTS, ...EXPEDITION_PARTS, ...VILLAGE_PARTS],
    summarize: (parts) => ({
      best: checkPart(parts, BESTS.classic).value,
      stars: starsEarned(checkPart(parts, CAMPAIGN).value),
      built: checkPart(parts, BUILT).value.length,
      runs: Object.values(checkPart(parts, RECORDS).value).reduce((sum, { runs }) => sum + runs, 0),
    }),
  };
</script>

<Page title={settingsText().brush.title} back={address('/')} returns>
  <div>
    <LookAndSound />
    <SavedProgress {games} />
    <About />
  </div>
</Page>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: var(--space-3);
    align-items: start;
  }

  div > :global(section > h2) {
    justify-self: center;
    font-size: 1.15rem;
    text-align: center;
  }
</style>
