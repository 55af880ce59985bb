<!-- @component What a great merge earns over the floor: a chain's count, fireworks, and a seal for a unit new to the camp. -->
<script lang="ts">
  import { dayText } from '$lib/i18n/expedition-day';
  import { talkText } from '$lib/i18n/merge-talk';
  import ChainCount from '$lib/ui/ChainCount.svelte';
  import Fireworks from '$lib/ui/Fireworks.svelte';
  import Seal from '$lib/ui/Seal.svelte';
  import type { RunStore } from '../../controller/run-store.svelte';
  import { rankOf, type Rank } from '../../rules';
  import { eventsOf, mergesOf, popsAt } from './beats';

  const { store }: { store: RunStore } = $props();

  const BURSTS = { 1: 0, 2: 0, 3: 4, 4: 12 };
  const BURST_MS = 170;
  const STAY_MS = 1400;

  let show = $state.raw<{ links: number; bursts: number; seal?: Rank }>();
  let timers: ReturnType<typeof setTimeout>[] = [];

  function stop(): void {
    timers.forEach(clearTimeout);
    show = undefined;
  }

  $effect(() => {
    const { latest } = store;
    const merges = mergesOf(latest);
    if (eventsOf(latest)[0]?.type === 'undone') stop();
    // A plain step lets the last show play out.
    if (latest?.kind !== 'moved' || merges.length === 0) return;
    stop();
    const last = merges.at(-1)!;
    const rank = rankOf(last.into);
    const isNews = rank > 2 || !latest.before.camp.some((unit) => unit && rankOf(unit) >= rank);
    const finale = { links: last.chain, bursts: BURSTS[rank], seal: isNews ? rank : undefined };
    timers = [
      ...merges.map((merge) =>
        setTimeout(() => (show = merge === last ? finale : { links: merge.chain, bursts: 0 }), popsAt(merge)),
      ),
      setTimeout(stop, popsAt(last) + finale.bursts * BURST_MS + STAY_MS),
    ];
  });
  $effect(() => stop);
</script>

{#if show}
  {#if show.bursts}<Fireworks bursts={show.bursts} />{/if}
  <div aria-hidden="true">
    {#if show.links > 1}<small><ChainCount links={show.links} label={talkText().chain} /></small>{/if}
    {#if show.seal}<span data-testid="seal"><Seal text={dayText().brush[show.seal]} /></span>{/if}
  </div>
{/if}

<style>
  div {
    position: absolute;
    inset: auto 0 54%;
    display: grid;
    gap: 0.15em;
    justify-items: center;
    font-size: 10cqw;
    line-height: 1;
    pointer-events: none;
  }

  small {
    font-size: 0.6em;
  }
</style>
