<!-- @component Each school's runs, the latest daily ones, and a way back to the last that ended. -->
<script lang="ts">
  import { shortDay } from '$lib/i18n/dates';
  import { expeditionText } from '$lib/i18n/expedition';
  import { pagesText } from '$lib/i18n/expedition-pages';
  import { save } from '$lib/save/save.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { DAYS, LAST_RUNS, MODES, RECORDS } from '../../controller/parts';
  import { RULES } from '../../rules';
  import { sharedAddress } from '../addresses';

  const { onclose }: { onclose: () => void } = $props();

  const DAYS_SHOWN = 7;

  const words = $derived(expeditionText());
  const { records: text, reached } = $derived(pagesText());
  const records = $derived(save.read(RECORDS));
  const schools = $derived(RULES.schools.filter(({ id }) => records[id]));
  const dailies = $derived(save.read(DAYS));
  const dates = $derived(Object.keys(dailies).sort().reverse().slice(0, DAYS_SHOWN));
</script>

<Dialog title={text.title} {onclose}>
  {#if schools.length === 0}
    <p>{text.none}</p>
  {:else}
    <table data-testid="records">
      <thead>
        <tr>
          {#each text.columns as column (column)}<th>{column}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each schools as { id } (id)}
          {const { runs, wins, bestDay, bestTrial } = $derived(records[id])}
          {const trial = $derived(RULES.trials[bestTrial - 1])}
          <tr>
            <th>{words.schools[id].name}</th>
            <td>{runs}</td>
            <td>{wins}</td>
            <td>
              {trial ? `${reached(bestDay, true)} · ${words.trials[trial.id].name}` : words.day(bestDay)}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  {#if dates.length > 0}
    <h3>{text.daily}</h3>
    <ul>
      {#each dates as date (date)}
        <li>
          <span class="soft">{shortDay(date)}</span> <b>{reached(dailies[date].day, dailies[date].won)}</b>
        </li>
      {/each}
    </ul>
  {/if}
  {#each MODES as mode (mode)}
    {const last = $derived(save.read(LAST_RUNS[mode]))}
    {#if last}<Button href={sharedAddress(last.code)}>{text.last[mode]}</Button>{/if}
  {/each}
</Dialog>

<style>
  p,
  h3,
  table,
  li {
    text-align: center;
  }

  table {
    border-collapse: collapse;
    font-size: 0.9em;
  }

  tbody tr {
    border-top: 1px dashed var(--faint);
  }

  thead {
    color: var(--text-soft);
  }

  th,
  td {
    padding: var(--space-1) 2px;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    justify-content: center;
  }

  li {
    display: grid;
    padding: 2px var(--space-2);
    border-radius: var(--radius-small);
    background: var(--well);
  }
</style>
