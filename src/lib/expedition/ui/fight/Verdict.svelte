<!-- @component Over the stage at a fight's end: the seal, the pay, the lantern that goes out, and each charm's firings. -->
<script lang="ts">
  import { DRAWINGS } from '$lib/battle/stage/drawings';
  import StageSeal from '$lib/battle/ui/result/StageSeal.svelte';
  import { playText } from '$lib/i18n/battle-play';
  import Drawing from '$lib/ui/Drawing.svelte';
  import Fireworks from '$lib/ui/Fireworks.svelte';
  import { onMount } from 'svelte';
  import { foesOf, rulesOf, type Run } from '../../rules';
  import Lanterns from '../Lanterns.svelte';
  import Firings from './Firings.svelte';

  const { run }: { run: Run } = $props();

  const LANTERN_OUT_MS = 900;
  const { won, pay, charms } = $derived(run.fights.at(-1)!);
  let isLanternOut = $state(false);

  onMount(() => {
    const timer = setTimeout(() => (isLanternOut = true), LANTERN_OUT_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class="verdict" style:--grown={won ? undefined : 1.3} aria-hidden="true">
  {#if won && foesOf(run)[run.foe].leader}<Fireworks bursts={8} />{/if}
  <StageSeal text={playText().brush[won ? 'win' : 'loss']} tone={won ? 'vermilion' : 'indigo'}>
    {#if !won || run.day < rulesOf(run).days.length}<p class="signboard">
        {#if !won}
          <Lanterns
            lit={run.lanterns - Number(isLanternOut)}
            all={rulesOf(run).trials[run.trial - 1].lanterns}
          />
        {/if}
        <Drawing svg={DRAWINGS.bagua} size="1.3em" />+{pay}
      </p>{/if}
  </StageSeal>
  <Firings {charms} counts={charms.map(({ firings }) => firings)} />
</div>

<style>
  .verdict {
    container-type: size;
    position: absolute;
    inset: 0;
    font-weight: 800;
    pointer-events: none;
  }

  p {
    --lantern: 1.7em;
    display: flex;
    gap: 0.25em;
    align-items: center;
    min-height: 2em;
    font-size: max(14px, 0.7em);
    animation: fade-in var(--slow) var(--beat) backwards;
  }
</style>
