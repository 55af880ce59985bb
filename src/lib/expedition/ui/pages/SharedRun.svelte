<!-- @component A friend's run, day by day: each camp, its charms and its fight, and the same road to try. -->
<script lang="ts">
  import { expeditionText } from '$lib/i18n/expedition';
  import { marketText } from '$lib/i18n/expedition-market';
  import { pagesText } from '$lib/i18n/expedition-pages';
  import { navigate } from '$lib/platform/navigation.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import playIcon from '$lib/ui/icons/play.svg?raw';
  import Page from '$lib/ui/Page.svelte';
  import { runUnderWay } from '../../controller/parts';
  import { RunStore } from '../../controller/run-store.svelte';
  import type { Replay } from '../../link';
  import { rulesOf } from '../../rules';
  import { playAddress, startAddress } from '../addresses';
  import CampPicture from '../CampPicture.svelte';
  import CharmCard from '../charms/CharmCard.svelte';
  import RoadMap from '../road/RoadMap.svelte';
  import WatchedDay from './WatchedDay.svelte';

  const { replay }: { replay: Replay } = $props();

  const store = new RunStore('friend');
  const words = $derived(expeditionText());
  const { shared: text, schools, brush } = $derived(pagesText());
  const { run, days } = $derived(replay);
  const { ruleset, seed, school, trial } = $derived(run);
  const underWay = $derived(runUnderWay('friend'));
  const isSameRoad = $derived(
    store.run?.seed === seed && store.run.school === school && store.run.trial === trial,
  );
  let chosen = $state(0);
  let watching = $state(false);
  let confirming = $state(false);

  const told = (nth: number): string => {
    const { day, formation, won } = run.fights[nth];
    return marketText().road.fought(day, words.formations[formation], won);
  };

  function play(): void {
    confirming = false;
    if (!underWay || !isSameRoad)
      store.begin({ ruleset, seed, school, trial }, { day: run.day, won: run.over === 'won' });
    void navigate(playAddress('friend'));
  }
</script>

{#if watching}
  <WatchedDay
    run={days[chosen]}
    onnext={days[chosen + 1] && (() => chosen++)}
    onleave={() => (watching = false)}
  />
{:else}
  <Page title={brush.shared} back={startAddress()}>
    <div class="columns" data-testid="shared-run">
      <div class="card stack">
        <RoadMap {run} />
        <p>
          <b>{text.outcome(run.day, run.over)}</b>
          {words.schools[school].name} · {words.trials[rulesOf(run).trials[trial - 1].id].name}
        </p>
        <Button
          look="primary"
          data-testid="same-road"
          onclick={() => (underWay && !isSameRoad ? (confirming = true) : play())}
        >
          {underWay && isSameRoad ? text.resume(underWay.day) : text.play}
        </Button>
        <p class="soft">{text.same}</p>
      </div>
      {#if days.length > 0}
        <div class="card stack">
          <div class="days" role="group" aria-label={text.fights}>
            {#each run.fights as { day, won }, nth (nth)}
              <button
                type="button"
                class={{ won }}
                aria-label={told(nth)}
                aria-pressed={nth === chosen}
                onclick={() => (chosen = nth)}
              >
                {day}
              </button>
            {/each}
          </div>
          <p role="status"><b>{told(chosen)}</b></p>
          <Button icon={playIcon} data-testid="watch" onclick={() => (watching = true)}>{text.watch}</Button>
          <CampPicture run={days[chosen]} />
          {#each run.fights[chosen].charms as charm, slot (slot)}
            <CharmCard {run} {charm} note={words.fired(charm.firings)} />
          {/each}
        </div>
      {/if}
    </div>
  </Page>
{/if}

{#if confirming && underWay}
  <Confirm
    title={schools.abandon}
    action={text.play}
    drastic
    onconfirm={play}
    oncancel={() => (confirming = false)}
  >
    <p>{pagesText().start.friend} · {words.day(underWay.day)}</p>
  </Confirm>
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: var(--space-3);
    align-items: start;
    width: min(100%, 56rem);
    margin-inline: auto;
  }

  p {
    text-align: center;
  }

  b {
    display: block;
    font-size: 1.1em;
  }

  .days {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    justify-content: center;
  }

  .days button {
    min-width: var(--touch);
    min-height: var(--touch);
    border: var(--outline);
    border-radius: var(--radius-small);
    background: var(--indigo);
    color: var(--on-pigment);
    font-weight: 800;
  }

  .days .won {
    border-radius: 50%;
    background: var(--vermilion);
  }

  .days [aria-pressed='true'] {
    background: var(--gold);
    color: var(--ink);
  }
</style>
