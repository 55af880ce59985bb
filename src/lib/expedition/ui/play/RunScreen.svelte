<!-- @component A run, in whichever phase it was left. -->
<script lang="ts">
  import BattleScreen from '$lib/battle/ui/BattleScreen.svelte';
  import { appText } from '$lib/i18n/app';
  import { dayText } from '$lib/i18n/expedition-day';
  import { playText } from '$lib/i18n/merge-play';
  import { navigate } from '$lib/platform/navigation.svelte';
  import { tabSave } from '$lib/save/tab-save.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { untrack } from 'svelte';
  import { SEEN_FIGHT, type Mode } from '../../controller/parts';
  import { RunStore } from '../../controller/run-store.svelte';
  import { rulesOf } from '../../rules';
  import { startAddress } from '../addresses';
  import BuildScreen from '../camp/BuildScreen.svelte';
  import { keepFloorInPlace } from './floor';
  import { finishStart, start } from './start.svelte';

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
  const hasFailed = finishStart(() => run?.phase === 'build');
  const { late } = $derived(start);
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

<BattleScreen title={appText().brush.expedition}>
  {#key scene}
    <div
      data-testid="run"
      data-day={run?.day}
      data-phase={late || run?.phase === 'build' ? run?.phase : undefined}
    >
      {#if run?.phase === 'build'}
        <BuildScreen {store} {onmenu} />
      {:else if late && run?.phase === 'fight'}
        <late.DayFight
          {run}
          primary={{
            label: dayText().result[isLastFight ? 'toEnd' : 'toMarket'],
            testid: 'onward',
            onclick: () => store.play({ type: 'settle' }),
          }}
          pays={kept?.counts}
          atEnd={tabSave.read(SEEN_FIGHT) === scene}
          onresult={() => tabSave.change((draft) => draft.set(SEEN_FIGHT, scene))}
          onleave={() => navigate(startAddress())}
        />
      {:else if late && run?.phase === 'market'}
        <late.Market {store} {onmenu} />
      {:else if late && run}
        <late.RunEnd {store} />
      {/if}
    </div>
  {/key}
  {#if late && showingMenu && kept}<late.Menu {store} onclose={() => (showingMenu = false)} />{/if}
  {#if hasFailed()}<p><Button onclick={() => location.reload()}>{playText().notLoaded}</Button></p>{/if}
</BattleScreen>

<style>
  div {
    /* The stage keeps room for a thumb on each of the camp's cells. */
    --least-stage: 286px;
    --least-panel: 112px;
    position: absolute;
    inset: 0;
  }

  p {
    position: absolute;
    inset: 25% var(--space-3) auto;
    display: grid;
    justify-content: center;
  }
</style>
