<!-- @component Above the stage: the day and its lanterns, the charms, and the purse. -->
<script lang="ts">
  import { DRAWINGS } from '$lib/battle/stage/drawings';
  import { elementsText } from '$lib/i18n/elements';
  import { expeditionText } from '$lib/i18n/expedition';
  import { dayText } from '$lib/i18n/expedition-day';
  import { menuText } from '$lib/i18n/menu';
  import Button from '$lib/ui/Button.svelte';
  import Counter from '$lib/ui/Counter.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import menuIcon from '$lib/ui/icons/menu.svg?raw';
  import { rulesOf, slotsOf, type Run } from '../../rules';
  import { hexagramArt } from '../charms/trigram-art';
  import Lanterns from '../Lanterns.svelte';
  import { charmName } from '../names';
  import type { Sheet } from './Sheets.svelte';
  import type { Pointed } from './teaching';

  interface Props {
    run: Run;
    pointed: Pointed[];
    onmenu: () => void;
    onsheet: (sheet: Sheet) => void;
  }
  const { run, pointed, onmenu, onsheet }: Props = $props();

  const { days, trials } = $derived(rulesOf(run));
</script>

<div class="bar">
  <Button icon={menuIcon} aria-label={menuText().title} data-testid="menu" onclick={onmenu} />
  <button class="signboard day" title={dayText().road} data-testid="road" onclick={() => onsheet('road')}>
    <b>{expeditionText().day(run.day)}<small>/{days.length}</small></b>
    <Lanterns lit={run.lanterns} all={trials[run.trial - 1].lanterns} />
  </button>
  {#if run.trigrams.some(Boolean)}
    <button
      class={['charms', { pointed: pointed.includes('charms') }]}
      data-testid="charms"
      onclick={() => onsheet('charms')}
    >
      <span class="unseen">{dayText().charms}</span>
      {#each slotsOf(run) as charm, slot (slot)}
        {#if charm}<Drawing svg={hexagramArt(charm)} size="var(--slot)" label={charmName(charm)} />{:else}<i
          ></i>{/if}
      {/each}
    </button>
  {/if}
  <Counter label={elementsText().bagua} icon={DRAWINGS.bagua} value={run.bagua} testid="bagua" />
</div>

<style>
  .bar {
    container-type: inline-size;
    display: flex;
    flex: 1;
    gap: 4px;
    align-items: center;
  }

  .bar > :global(.counter) {
    gap: 3px;
    padding-inline: 4px 8px;
  }

  .day {
    --lantern: clamp(17px, 6cqw, 22px);
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 6px;
    place-content: center;
    align-items: center;
    height: var(--touch);
    padding: 0 4px 3px;
    font-size: 15px;
    line-height: 1.1;
    white-space: nowrap;
  }

  small {
    margin-left: 2px;
    font-size: 12px;
    font-weight: 600;
  }

  .charms {
    --slot: clamp(24px, 32cqw - 56px, 38px);
    display: flex;
    align-items: center;
    height: var(--touch);
    border-radius: var(--radius-small);
  }

  .charms > :global(.drawing) {
    margin-inline: calc(var(--slot) * -0.13);
  }

  i {
    width: calc(var(--slot) * 0.63);
    height: calc(var(--slot) * 0.87);
    margin-inline: 2px;
    border: 2px dashed var(--faint);
    border-radius: 6px;
  }
</style>
