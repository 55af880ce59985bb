<!-- @component The journey so far and to come: the road, the lanterns and the next guardian. -->
<script lang="ts">
  import { ELEMENT_ORDER } from '$lib/battle/rules/engine';
  import { expeditionText } from '$lib/i18n/expedition';
  import { marketText } from '$lib/i18n/expedition-market';
  import { levelsText } from '$lib/i18n/levels';
  import { rulesOf, type Run } from '../../rules';
  import Lanterns from '../Lanterns.svelte';
  import GuardianNews from './GuardianNews.svelte';
  import RoadMap from './RoadMap.svelte';

  const { run }: { run: Run } = $props();

  const text = $derived(expeditionText());
  const { days, trials } = $derived(rulesOf(run));
  const trial = $derived(trials[run.trial - 1]);
  const { place } = $derived(days[run.day - 1]);
  const chapter = $derived(
    Object.values(levelsText().chapters)[place ? ELEMENT_ORDER.indexOf(place) + 1 : 0],
  );
  const settled = $derived(run.phase === 'fight' ? run.fights.slice(0, -1) : run.fights);
</script>

<div class="road" data-testid="road">
  <RoadMap {run} />
  <div class="stack">
    <div class="where">
      <p>
        <b>{text.dayOf(run.day, days.length)} · {chapter.name}</b>
        <span class="soft">{text.schools[run.school].name} · {text.trials[trial.id].name}</span>
      </p>
      <Lanterns lit={run.lanterns} all={trial.lanterns} />
    </div>
    <GuardianNews {run} />
  </div>
  <ol class="unseen">
    {#each settled as { day, formation, won }, nth (nth)}
      <li>{marketText().road.fought(day, text.formations[formation], won)}</li>
    {/each}
  </ol>
</div>

<style>
  .road {
    position: relative;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 15rem), 1fr));
    gap: var(--space-3);
    align-items: center;
  }

  .where {
    --lantern: 28px;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    line-height: 1.25;
  }

  p {
    flex: 1 1 8rem;
  }

  b {
    display: block;
  }
</style>
