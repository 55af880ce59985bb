<!-- @component A run, in whichever phase it was left. -->
<script lang="ts">
  import BattleScreen from '$lib/battle/ui/BattleScreen.svelte';
  import { expeditionText } from '$lib/i18n/expedition';
  import { dayText } from '$lib/i18n/expedition-day';
  import { navigate } from '$lib/platform/navigation.svelte';
  import { untrack } from 'svelte';
  import type { Mode } from '../../controller/parts';
  import { RunStore } from '../../controller/run-store.svelte';
  import { rulesOf } from '../../rules';
  import { startAddress } from '../addresses';
  import BuildScreen from '../camp/BuildScreen.svelte';
  import RunEnd from '../end/RunEnd.svelte';
  import DayFight from '../fight/DayFight.svelte';
  import Market from '../market/Market.svelte';
  import { keepFloorInPlace } from './floor';
  import Menu from './Menu.svelte';

  /** Read once. */
  const { mode }: { mode: Mode } = $props();

  const store = new RunStore(untrack(() => mode));
  const kept = $derived(store.kept);
  const run = $derived(kept?.run);
  const hasRun = $derived(!!run);
  /** A new screen for each phase of each day, even if another tab goes straight from one fight to the next. */
  const scene = $derived(`${kept?.id} ${run?.fights.length} ${run?.phase}`);
  const isLastFight = $derived(
    !!run && (run.fights.at(-1)?.won ? run.day === rulesOf(run).days.length : run.lanterns === 1),
  );
  let showingMenu = $state(false);

  const onmenu = (): void => void (showingMenu = true);

  $effect.pre(() => {
    void scene;
    keepFloorInPlace();
  });
  // And again if another tab erases the save.
  $effect(() => {
    void hasRun;
    untrack(() => store.open());
  });
  // Only a link can start a friend's run.
  $effect(() => void (mode === 'friend' && !run && navigate(startAddress(), { replace: true })));
</script>

<BattleScreen title={expeditionText().brush.title}>
  {#key scene}
    <div data-testid="run" data-day={run?.day} data-phase={run?.phase}>
      {#if run?.phase === 'build'}
        <BuildScreen {store} {onmenu} />
      {:else if run?.phase === 'fight'}
        <DayFight
          {run}
          primary={{
            label: dayText().result[isLastFight ? 'toEnd' : 'toMarket'],
            testid: 'onward',
            onclick: () => store.play({ type: 'settle' }),
          }}
          onleave={() => navigate(startAddress())}
        />
      {:else if run?.phase === 'market'}
        <Market {store} {onmenu} />
      {:else if run}
        <RunEnd {store} />
      {/if}
    </div>
  {/key}
  {#if showingMenu && kept}<Menu {store} onclose={() => (showingMenu = false)} />{/if}
</BattleScreen>

<style>
  div {
    /* The stage keeps room for a thumb on each of the camp's cells. */
    --least-stage: 286px;
    --least-panel: 112px;
    position: absolute;
    inset: 0;
  }
</style>
