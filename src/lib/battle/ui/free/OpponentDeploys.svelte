<!-- @component A computer places side 1. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { freeText } from '$lib/i18n/battle-free';
  import { freshSeed } from '$lib/platform/device';
  import Button from '$lib/ui/Button.svelte';
  import Progress from '$lib/ui/Progress.svelte';
  import { onMount } from 'svelte';
  import type { OpponentRequest } from '../../bot';
  import type { Army } from '../../controller/schemas';
  import { Search } from '../../controller/search.svelte';
  import WaitingCard from './WaitingCard.svelte';

  interface Props {
    request: Omit<OpponentRequest, 'seed'>;
    ondeployed: (army: Army) => void;
    oncancel: () => void;
  }
  let { request, ondeployed, oncancel }: Props = $props();

  const search = new Search<Army>((army) => ondeployed(army));
  const failed = $derived(search.status === 'failed');
  const title = $derived(freeText()[failed ? 'stopped' : 'thinking'](freeText().rivals[request.strength]));
  const start = (): void => void search.start({ kind: 'opponent', ...request, seed: freshSeed() });
  onMount(start);
</script>

<WaitingCard side={1} {title}>
  <p class={failed ? 'refusal scroll' : 'unseen'} role="status">{failed ? freeText().failed : ''}</p>
  {#if failed}
    <Button look="primary" onclick={start}>{appText().retry}</Button>
  {:else}
    <Progress label={title} share={search.progress} />
  {/if}
  <Button onclick={oncancel}>{appText().cancel}</Button>
</WaitingCard>
