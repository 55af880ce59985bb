<script lang="ts">
  import { grouped } from '$lib/i18n/numbers';
  import { settingsText } from '$lib/i18n/settings';
  import type { Backup } from '$lib/save/backup';
  import { checkPart, type Parts } from '$lib/save/part';
  import { PURSE } from '$lib/save/purse';
  import { save } from '$lib/save/save.svelte';
  import type { Games } from './games';

  let { backup, games }: { backup: Backup; games: Games } = $props();

  const text = $derived(settingsText());
  const factsOf = (parts: Parts): Record<keyof typeof text.facts, number> => ({
    coins: checkPart(parts, PURSE).value,
    ...games.summarize(parts),
  });
  const columns = $derived([factsOf(save.parts), factsOf(backup.parts)]);
</script>

<table>
  <thead>
    <tr><td></td><th>{text.restore.now}</th><th>{text.restore.backup} <time>{backup.made}</time></th></tr>
  </thead>
  <tbody>
    {#each ['coins', 'best', 'stars'] as const as fact (fact)}
      <tr>
        <th scope="row">{text.facts[fact]}</th>
        {#each columns as facts, column (column)}<td>{grouped(facts[fact])}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>
{#if [PURSE, ...games.parts].some((part) => checkPart(backup.parts, part).damaged)}
  <p class="refusal">{text.restore.damaged}</p>
{/if}
<p class="soft">{text.restore.wayBack}</p>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9em;
    table-layout: fixed;
  }

  th,
  td {
    padding: var(--space-2) var(--space-1);
    border-bottom: 2px solid var(--card-shade);
    font-weight: 400;
    text-align: end;
  }

  thead th:last-child {
    width: 40%;
  }

  time {
    display: block;
  }

  [scope='row'] {
    text-align: start;
  }

  tr > :last-child {
    font-weight: 700;
  }
</style>
