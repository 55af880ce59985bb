<!-- @component All that a restore would change. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { fullDay } from '$lib/i18n/dates';
  import { LANGUAGE_FACTS, LANGUAGES } from '$lib/i18n/languages';
  import { grouped } from '$lib/i18n/numbers';
  import { settingsText } from '$lib/i18n/settings';
  import type { Backup } from '$lib/save/backup';
  import { checkPart, PURSE, type Parts } from '$lib/save/part';
  import { hasProgress, pushedOutByRestore } from '$lib/save/restore';
  import { save } from '$lib/save/save.svelte';
  import { SETTINGS } from '$lib/save/settings';
  import { FIGURES, figuresOf, replacedName, type Games } from './summary';

  let { backup, games }: { backup: Backup; games: Games } = $props();

  const text = $derived(settingsText());

  const figureRows = (parts: Parts): [string, string][] => {
    const figures = figuresOf(parts, games);
    return FIGURES.map((figure) => [text.figures[figure], grouped(figures[figure])]);
  };

  function settingRows(parts: Parts): [string, string][] {
    const chosen = checkPart(parts, SETTINGS).value;
    const language = LANGUAGES.find((id) => id === chosen.language);
    return [
      [text.language, language ? LANGUAGE_FACTS[language].name : text.auto],
      [text.theme, chosen.theme === 'auto' ? text.auto : text.themes[chosen.theme]],
      [text.motion, chosen.motion === 'system' ? text.auto : text.motions[chosen.motion]],
      ...(['music', 'effects', 'vibration'] as const).map((name): [string, string] => [
        appText()[name],
        chosen[name] ? text.on : text.off,
      ]),
    ];
  }

  function compare(rowsOf: typeof figureRows): { label: string; now: string; after: string }[] {
    const restored = rowsOf(backup.parts);
    return rowsOf(save.parts).map(([label, now], row) => ({ label, now, after: restored[row][1] }));
  }

  const changedSettings = $derived(compare(settingRows).filter(({ now, after }) => now !== after));
  const pushedOut = $derived(pushedOutByRestore(save.parts));
</script>

<table>
  <thead>
    <tr>
      <td></td><th>{text.restore.now}</th><th>
        {text.restore.backup} <time datetime={backup.made}>{fullDay(backup.made)}</time>
      </th>
    </tr>
  </thead>
  <tbody>
    {#each [...compare(figureRows), ...changedSettings] as { label, now, after } (label)}
      <tr><th scope="row">{label}</th><td>{now}</td><td>{after}</td></tr>
    {/each}
  </tbody>
</table>
{#if [PURSE, SETTINGS, ...games.parts].some((part) => checkPart(backup.parts, part).damaged)}
  <p class="refusal">{text.restore.damaged}</p>
{/if}
<p class="soft">{text.restore.settingsToo}</p>
{#if hasProgress(save.parts)}<p class="soft">{text.restore.wayBack}</p>{/if}
{#if pushedOut}<p class="refusal">{text.restore.pushesOut(replacedName(pushedOut))}</p>{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9em;
  }

  th,
  td {
    padding: var(--space-2) var(--space-1);
    border-bottom: 2px solid var(--card-shade);
    font-weight: 400;
    text-align: end;
    overflow-wrap: break-word;
  }

  time {
    display: block;
  }

  [scope='row'] {
    text-align: start;
    overflow-wrap: anywhere;
  }

  tr > :last-child {
    font-weight: 700;
  }
</style>
