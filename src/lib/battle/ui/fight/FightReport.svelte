<!-- @component How a fight went: both sides' health over time, and the damage that each unit dealt and took. -->
<script lang="ts">
  import { fightText } from '$lib/i18n/battle-fight';
  import { grouped } from '$lib/i18n/numbers';
  import Drawing from '$lib/ui/Drawing.svelte';
  import LineChart from '$lib/ui/LineChart.svelte';
  import { kindOf, type Ruleset } from '../../rules/engine';
  import { SIDES, squadsOf, total, type Summary } from '../../stage';
  import { drawingOf } from '../../stage/drawings';
  import { kindName } from '../words';
  import { secondsOf } from './words';

  let { ruleset, summary, names }: { ruleset: Ruleset; summary: Summary; names: readonly string[] } =
    $props();

  /** A larger army is listed by kind. */
  const MOST_ROWS = 5;
  const COLUMNS = ['dealt', 'taken'] as const;
  const text = $derived(fightText().report);
  const { units, health, outcome } = $derived(summary);
  const tables = $derived(
    SIDES.map((side) =>
      squadsOf(ruleset, units, side, MOST_ROWS)
        .map((squad) => ({
          kind: kindOf(ruleset, units[squad[0]]),
          count: squad.length,
          dealt: total(squad, (i) => units[i].dealt),
          taken: total(squad, (i) => units[i].taken),
        }))
        .sort((a, b) => b.dealt - a.dealt),
    ),
  );
  const most = $derived(Math.max(1, ...tables.flat().flatMap(({ dealt, taken }) => [dealt, taken])));
  const whole = (value: number): string => grouped(Math.ceil(value));
</script>

<section>
  {#each tables as [best], side (side)}
    {#if best}<p>
        <Drawing svg={drawingOf(best.kind)} size="56px" />
        <span><small class="soft">{text.champion(names[side])}</small><b>{kindName(best.kind)}</b></span>
      </p>{/if}
  {/each}
</section>
<LineChart
  summary={SIDES.map((side) =>
    text.course(names[side], whole(health[side][0]), whole(outcome.health[side])),
  ).join(' ')}
  series={SIDES.map((side) => ({ name: names[side], values: health[side], colour: `var(--side-${side})` }))}
  top={text.health(whole(Math.max(health[0][0], health[1][0])))}
  end={secondsOf(outcome.ticks)}
/>
<div>
  {#each tables as rows, side (side)}
    <table style:--side="var(--side-{side})">
      <thead>
        <tr>
          <th scope="col">{names[side]}</th>
          {#each COLUMNS as column (column)}<th scope="col">{text[column]}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as row, nth (nth)}
          <tr>
            <th scope="row">
              <Drawing svg={drawingOf(row.kind)} size="28px" label={kindName(row.kind)} />
              {#if row.count > 1}×{row.count}{/if}
            </th>
            {#each COLUMNS as column (column)}
              <td class={column} style:--share="{(100 * row[column]) / most}%">{whole(row[column])}</td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/each}
</div>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    justify-content: space-evenly;
  }

  p {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    line-height: 1.2;
  }

  small {
    display: block;
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 15rem), 1fr));
    gap: var(--space-3) var(--space-5);
    align-items: start;
  }

  table {
    width: 100%;
    border-spacing: var(--space-1) 0;
    table-layout: fixed;
    font-size: 0.85em;
    font-variant-numeric: tabular-nums;
  }

  th {
    text-align: start;
  }

  :is(p, th) > :global(.drawing) {
    filter: var(--art-edge);
  }

  thead th {
    border-bottom: 3px solid var(--side);
  }

  thead th:first-child {
    width: 26%;
  }

  td {
    --bar: var(--side);
    padding: 0 0 8px;
    background:
      linear-gradient(var(--bar), var(--bar)) 0 85% / var(--share) 6px no-repeat,
      linear-gradient(var(--card-shade), var(--card-shade)) 0 85% / 100% 6px no-repeat;
  }

  .taken {
    --bar: var(--ochre);
  }
</style>
