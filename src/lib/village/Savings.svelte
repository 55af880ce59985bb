<!-- @component What the coins being earned lead to, on a plaque. A finished village shows nothing. -->
<script lang="ts">
  import { villageText } from '$lib/i18n/village';
  import { PURSE } from '$lib/save/part';
  import { save } from '$lib/save/save.svelte';
  import coin from '$lib/ui/icons/coin.svg?raw';
  import Plaque from '$lib/ui/Plaque.svelte';
  import { BUILT } from './built';
  import { DRAWINGS } from './drawings';
  import { savingFor } from './offers';

  /** `prize` is what the game in play will pay at its end. Without one it pays as it goes. */
  let { prize }: { prize?: number } = $props();

  const coins = $derived(save.read(PURSE));
  const built = $derived(save.read(BUILT));
  const { covered, next, short } = $derived(savingFor(built, coins));
  const aim = $derived(next ?? covered[0]);

  const line = $derived.by(() => {
    const { savings, buildings, canBuild, gains } = villageText();
    const { name } = buildings[aim.id];
    if (prize) return savings.prize(prize, name);
    if (!next) return canBuild(name);
    const gain = gains[next.opens ?? 'neighbour'];
    if (covered.length > 0) return savings.enough(short, gain);
    return coins === 0 && built.length === 0 ? savings.first : savings.toGo(name, short, gain);
  });
</script>

{#if aim}
  <Plaque
    drawing={coins === 0 && built.length === 0 ? coin : DRAWINGS[aim.id]}
    {line}
    share={1 - short / aim.price}
  />
{/if}
