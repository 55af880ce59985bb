<!-- @component A practice position or a friend's board, or else what is wrong with the address. -->
<script lang="ts">
  import { guestText } from '$lib/i18n/merge-guest';
  import { sharingText } from '$lib/i18n/sharing';
  import { address } from '$lib/platform/address';
  import { save } from '$lib/save/save.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { clipped } from '$lib/ui/clipped';
  import Problem from '$lib/ui/Problem.svelte';
  import type { Snippet } from 'svelte';
  import { ALL_MODES } from '../../content';
  import { GameStore } from '../../controller/game-store.svelte';
  import { readGuest, type AddressFault, type GameAddress } from '../../controller/guest';
  import { gridOf, MAX_POSITION_CHARACTERS } from '../../rules';
  import DailyLock from '../DailyLock.svelte';

  let { asked, screen }: { asked: GameAddress; screen: Snippet<[GameStore | undefined]> } = $props();

  const text = $derived(guestText());
  const guest = $derived(readGuest(asked));
  const store = $derived(guest.kind === 'game' && save.ready ? new GameStore(guest) : undefined);

  function describe(problem: AddressFault): string {
    if (problem.kind === 'badMode') return text.badMode(clipped(problem.name), ALL_MODES);
    if (problem.kind === 'badLink') return sharingText().refusal[problem.reason];
    const { reason, found, row } = problem.fault;
    const { rows, columns } = gridOf(problem.rules);
    return text.badPosition(
      text.fault[reason]({ found: clipped(found), row, rows, columns, limit: MAX_POSITION_CHARACTERS }),
    );
  }
</script>

{#if guest.kind !== 'game'}
  <Problem message={describe(guest)}>
    <Button look="primary" href={address('/merge/play/')}>{text.playClassic}</Button>
  </Problem>
{:else if guest.friend && save.ready}
  <DailyLock game={guest.friend}>{@render screen(store)}</DailyLock>
{:else}
  {@render screen(store)}
{/if}
