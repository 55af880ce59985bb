<!-- @component What the coins being earned lead to, on a plaque. A finished village shows nothing. -->
<script lang="ts">
  import { villageText } from '$lib/i18n/village';
  import { PURSE } from '$lib/save/part';
  import { save } from '$lib/save/save.svelte';
  import coin from '$lib/ui/icons/coin.svg?raw';
  import Plaque from '$lib/ui/Plaque.svelte';
  import type { Building } from './buildings';
  import { BUILT } from './built';
  import { DRAWINGS } from './drawings';
  import { suggested } from './offers';

  /** `prize` is what the game in play will pay at its end. Without one it pays as it goes. */
  let { prize }: { prize?: number } = $props();

  const coins = $derived(save.read(PURSE));
  const built = $derived(save.read(BUILT));
  const aim = $derived(suggested(built));
  const isNew = $derived(coins === 0 && built.length === 0);

  function lineFor({ id, price, opens }: Building): string {
    const { savings, buildings, gains } = villageText();
    const { name } = buildings[id];
    if (prize) return savings.prize(prize, coins < price ? name : undefined);
    if (coins >= price) return savings.enough(name);
    return isNew ? savings.first : savings.toGo(name, price - coins, gains[opens ?? 'neighbour']);
  }
</script>

{#if aim}
  <Plaque drawing={isNew ? coin : DRAWINGS[aim.id]} line={lineFor(aim)} share={coins / aim.price} />
{/if}
