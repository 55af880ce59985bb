<!-- @component What a picked ware is for, other than a trigram. -->
<script lang="ts">
  import { elementsText } from '$lib/i18n/elements';
  import { marketText } from '$lib/i18n/expedition-market';
  import { kindFor, type Ware } from '../../rules';
  import Bag from '../Bag.svelte';
  import type { Picking } from '../charms/picking.svelte';

  const { picking, ware }: { picking: Picking; ware: Exclude<Ware, { type: 'trigram' }> } = $props();

  const text = $derived(marketText());
  const roles: Record<string, string> = $derived(elementsText().roles);
  const { run, picked } = $derived(picking);
</script>

<p>{text.lines[ware.type]}</p>
{#if ware.type === 'ready'}
  <p class="soft">
    {roles[kindFor(run, ware.unit).drawnAs!]}
    {text.inCamp(run.camp.filter((unit) => unit === ware.unit).length)}
  </p>
{:else if ware.type === 'spirit'}
  <Bag bag={run.bag} />
{:else if ware.type === 'thin'}
  <Bag
    bag={run.bag}
    chosen={picked.element}
    onchoose={(element) => (picking.picked = { ...picked, element })}
  />
{/if}
