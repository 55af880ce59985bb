<script lang="ts">
  import { starsEarned } from '$lib/battle/campaign';
  import { BATTLE_PARTS, CAMPAIGN } from '$lib/battle/controller/parts';
  import { BESTS, MERGE_PARTS } from '$lib/merge/controller/parts';
  import { checkPart } from '$lib/save/part';
  import type { Games } from '$lib/ui/settings/games';
  import Settings from '$lib/ui/settings/Settings.svelte';

  const games: Games = {
    parts: [...MERGE_PARTS, ...BATTLE_PARTS],
    summarize: (parts) => ({
      best: checkPart(parts, BESTS.classic).value,
      stars: starsEarned(checkPart(parts, CAMPAIGN).value),
    }),
  };
</script>

<Settings {games} />
