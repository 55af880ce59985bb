<!-- @component The plots on offer, within reach of a thumb wherever they lie in the scene. -->
<script lang="ts">
  import { grouped } from '$lib/i18n/numbers';
  import { villageText } from '$lib/i18n/village';
  import { save } from '$lib/save/save.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import coin from '$lib/ui/icons/coin.svg?raw';
  import { affordable, BUILT } from '../built';
  import { DRAWINGS } from '../drawings';
  import { onOffer } from '../offers';
  import type { Openings } from '../openings';

  let { openings, onpick }: { openings: Openings; onpick: (site: string) => void } = $props();

  const text = $derived(villageText());
</script>

<div>
  {#each onOffer(save.read(BUILT)) as building (building.id)}
    {const { id, price } = $derived(building)}
    {const word = $derived(openings[id]?.word ?? text.neighbour)}
    <button
      type="button"
      class={{ ready: affordable().includes(building) }}
      data-choice={id}
      aria-label="{word} {grouped(price)}: {text.plot(text.buildings[id].name, price)}"
      onclick={() => onpick(id)}
    >
      <Drawing svg={DRAWINGS[id]} size="44px" />
      <span>{word}</span>
      <b><Drawing svg={coin} size="14px" />{grouped(price)}</b>
    </button>
  {:else}
    <p>{text.finished}</p>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 6px;
    align-items: center;
    justify-content: center;
    text-align: center;
  }

  button {
    display: grid;
    flex: 0 1 130px;
    grid-template-columns: auto auto;
    gap: 0 2px;
    place-content: center;
    align-items: center;
    padding: 3px 2px;
    border: 2px dashed var(--faint);
    border-radius: var(--radius);
    font-size: 13px;
    line-height: 1.2;
  }

  .ready {
    border: var(--outline);
    background: var(--button);
    box-shadow: 0 2px 0 var(--shadow);
  }

  span {
    grid-area: 2 / span 2;
  }

  b {
    display: flex;
    gap: 2px;
    align-items: center;
  }
</style>
