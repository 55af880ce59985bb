<!-- @component What a picked ware is for, other than a trigram. -->
<script lang="ts">
  import { elementsText } from '$lib/i18n/elements';
  import { marketText } from '$lib/i18n/expedition-market';
  import Drawing from '$lib/ui/Drawing.svelte';
  import { kindFor, type Ware } from '../../rules';
  import Bag from '../Bag.svelte';
  import type { Picking } from '../charms/picking.svelte';
  import { wareArt, wareName } from './wares';

  const { picking, ware }: { picking: Picking; ware: Exclude<Ware, { type: 'trigram' }> } = $props();

  const text = $derived(marketText());
  const roles: Record<string, string> = $derived(elementsText().roles);
  const { run, picked } = $derived(picking);
</script>

<div>
  <Drawing svg={wareArt(run, ware)} size="var(--charm-size)" />
  <p>
    <b>{wareName(run, ware)}</b>
    {text.lines[ware.type]}
    {#if ware.type === 'ready'}
      {roles[kindFor(run, ware.unit).drawnAs!]}
      {text.inCamp(run.camp.filter((unit) => unit === ware.unit).length)}
    {/if}
  </p>
</div>
{#if ware.type === 'spirit'}
  <Bag bag={run.bag} />
{:else if ware.type === 'thin'}
  <Bag
    bag={run.bag}
    chosen={picked.element}
    onchoose={(element) => (picking.picked = { ...picked, element })}
  />
{/if}

<style>
  div {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    font-size: 0.9em;
    text-align: start;
  }

  b {
    display: block;
    color: var(--accent);
    font-size: 1.1em;
  }
</style>
