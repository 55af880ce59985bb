<!-- @component A practice position or a shared board, or else what is wrong with the address. -->
<script lang="ts">
  import { guestText } from '$lib/i18n/merge-guest';
  import { sharingText } from '$lib/i18n/sharing';
  import { address } from '$lib/platform/address';
  import { save } from '$lib/save/save.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { clipped } from '$lib/ui/clipped';
  import Problem from '$lib/ui/Problem.svelte';
  import type { Snippet } from 'svelte';
  import { readGuest, type Guest } from '../../controller/guest';
  import { looseTable } from '../../controller/loose-table.svelte';
  import { spoilsDaily } from '../../controller/records';
  import type { Table } from '../../controller/table';
  import { MAX_POSITION_CHARACTERS, MODE_NAMES } from '../../rules';
  import DailyLock from '../DailyLock.svelte';

  let { url, screen }: { url: URL; screen: Snippet<[Table | undefined]> } = $props();

  const text = $derived(guestText());
  const guest = $derived(readGuest(url));
  const table = $derived(guest.kind === 'game' ? looseTable(guest.start, guest.toBeat) : undefined);

  function describe(fault: Exclude<Guest, { kind: 'game' }>): string {
    if (fault.kind === 'badMode') return text.badMode(clipped(fault.name), MODE_NAMES);
    if (fault.kind === 'badLink') return sharingText().refusal[fault.reason];
    const { reason, found, row } = fault.error;
    return text.badPosition(text.fault[reason](clipped(found), row, MAX_POSITION_CHARACTERS));
  }
</script>

{#if guest.kind !== 'game'}
  <Problem message={describe(guest)}>
    <Button look="primary" href={address('/merge/play/')}>{text.playClassic}</Button>
  </Problem>
{:else if save.ready && spoilsDaily(guest.start)}
  <DailyLock seed={guest.start.seed} />
{:else}
  {@render screen(save.ready ? table : undefined)}
{/if}
