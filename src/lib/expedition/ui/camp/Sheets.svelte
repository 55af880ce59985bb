<!-- @component What opens over the camp. -->
<script lang="ts" module>
  export type Sheet = 'road' | 'charms' | 'bag' | 'foe' | 'gift' | 'early';
</script>

<script lang="ts">
  import { playText } from '$lib/i18n/battle-play';
  import { dayText } from '$lib/i18n/expedition-day';
  import Button from '$lib/ui/Button.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import type { RunStore } from '../../controller/run-store.svelte';
  import { slotsOf } from '../../rules';
  import keeper from '../art/keeper.svg?raw';
  import Bag from '../Bag.svelte';
  import CharmBoard from '../charms/CharmBoard.svelte';
  import CharmCard from '../charms/CharmCard.svelte';
  import Road from '../road/Road.svelte';
  import FoeSheet from './FoeSheet.svelte';

  interface Props {
    store: RunStore;
    sheet: Sheet;
    /** A hint about the charms. */
    hint?: string;
    onfight: () => void;
    onclose: () => void;
  }
  const { store, sheet, hint, onfight, onclose }: Props = $props();

  const run = $derived(store.run!);
  const text = $derived(dayText());
</script>

{#if sheet === 'early'}
  <Confirm title={text.early.title} action={playText().fight} drastic onconfirm={onfight} oncancel={onclose}>
    <p>{text.early.line(run.steps)}</p>
  </Confirm>
{:else if sheet === 'foe'}
  <FoeSheet {run} {onclose} />
{:else if sheet === 'gift'}
  {const charm = $derived(slotsOf(run)[0])}
  <Dialog title={text.gift.title} {onclose}>
    <p class="giver"><Drawing svg={keeper} size="72px" />{text.gift.line}</p>
    {#if charm}<CharmCard {run} {charm} --charm-size="84px" />{/if}
    <Button look="primary" data-testid="take-gift" onclick={onclose}>{text.gift.take}</Button>
  </Dialog>
{:else if sheet === 'bag'}
  <Dialog title={text.bag.title} {onclose}>
    <p>{text.bag.undrawn}</p>
    <Bag bag={run.undrawn} />
    <p>{text.bag.all}</p>
    <Bag bag={run.bag} />
  </Dialog>
{:else}
  <Dialog title={text[sheet]} wide={sheet === 'road'} {onclose}>
    {#if sheet === 'road'}<Road {run} />{:else}<CharmBoard {store} {hint} />{/if}
  </Dialog>
{/if}

<style>
  p {
    text-align: center;
  }

  .giver {
    --fur: #f2b56b;
    --awning: var(--indigo);
    display: flex;
    gap: var(--space-3);
    align-items: center;
    text-align: start;
  }
</style>
