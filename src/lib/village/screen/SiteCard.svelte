<!-- @component What the picked plot, building or monument is, and the one thing to do about it. -->
<script lang="ts">
  import { villageText } from '$lib/i18n/village';
  import { PURSE } from '$lib/save/part';
  import { save } from '$lib/save/save.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import { buildingById, type Building } from '../buildings';
  import { BUILT } from '../built';
  import type { Monument } from '../monuments';
  import { buildingsBefore, nextPlot, refusalOf } from '../offers';
  import type { Opening } from '../openings';

  interface Props {
    site: string;
    monument?: Monument;
    opening?: Opening;
    isNew: boolean;
    earnAt: string;
    onbuild: (building: Building) => void;
  }
  let { site, monument, opening, isNew, earnAt, onbuild }: Props = $props();

  const text = $derived(villageText());
  const building = $derived(buildingById(site));
  const coins = $derived(save.read(PURSE));
</script>

<div>
  {#if building}
    {const refusal = $derived(refusalOf(save.read(BUILT), coins, building))}
    {const { resident } = $derived(text.buildings[site])}
    {const about = $derived(refusal !== 'built' ? text.waiting : isNew ? text.movedIn : text.livesHere)}
    {const cleared = $derived(!refusal || refusal === 'tooDear' ? nextPlot(save.read(BUILT)) : undefined)}
    <p>
      {opening?.line ?? about(resident)}
      {#if cleared && !opening}{text.clearsPlot(text.buildings[cleared.id].name)}{/if}
    </p>
    {#if !refusal}
      <Button look="primary" data-testid="build" onclick={() => onbuild(building)}>
        {text.build(building.price)}
      </Button>
    {:else if refusal === 'tooDear'}
      <Button href={earnAt}>{text.earn(building.price - coins)}</Button>
    {:else if refusal === 'notOffered'}
      <b>{text.later(buildingsBefore(save.read(BUILT), site))}</b>
    {:else if opening}
      <Button look="primary" data-testid="opened" href={opening.href} onclick={opening.onclick}>
        {opening.go}
      </Button>
    {/if}
  {:else if monument}
    {#if monument.drawing}<Drawing svg={monument.drawing} size="64px" />{/if}
    <p>{monument.feat} {monument.earned ? text.earned : text.noCoin}</p>
    {#if !monument.earned}<Button href={monument.href}>{text.attempt}</Button>{/if}
  {/if}
</div>

<style>
  div {
    display: flex;
    gap: var(--space-2) var(--space-3);
    align-items: center;
    justify-content: center;
    font-size: 15px;
    line-height: 1.2;
  }

  div > :global(:is(.button, b)) {
    flex: none;
    max-width: 52%;
    font-size: 16px;
    text-align: center;
  }
</style>
