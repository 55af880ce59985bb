<script lang="ts">
  import { battlePagesText } from '$lib/i18n/battle-pages';
  import Button from '$lib/ui/Button.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import chartIcon from '$lib/ui/icons/chart.svg?raw';
  import checkIcon from '$lib/ui/icons/check.svg?raw';
  import playIcon from '$lib/ui/icons/play.svg?raw';
  import { chapterOf, isLevelOpen, levelOf, runOf, type Campaign } from '../../campaign';
  import { campaignStore } from '../../controller/campaign';
  import { kindOf } from '../../rules/engine';
  import { drawingOf } from '../../stage/drawings';
  import { levelAddress, resultAddress } from '../addresses';
  import { featWords, levelWords } from '../campaign/words';
  import MapStop from './MapStop.svelte';

  interface Props {
    id: number;
    campaign: Campaign;
    /** Why its whole chapter is shut, if it is. */
    chapterLock?: string;
    here: boolean;
    underWay: boolean;
  }
  let { id, campaign, chapterLock, here, underWay }: Props = $props();

  const MOST_FIGURES = 3;

  const text = $derived(battlePagesText().map);
  const won = $derived(runOf(campaign, chapterOf(id).id).won.includes(id));
  const { enemy, ruleset, feat } = $derived(levelOf(id, 2));
  /** Specialists first: they are what a level is about. */
  const kinds = $derived(
    [...new Set(enemy.map((unit) => kindOf(ruleset, unit)))].sort(
      (a, b) => Number(a.id === a.element) - Number(b.id === b.element),
    ),
  );
  const guardian = $derived(kinds.find((kind) => kind.guardian));
</script>

<MapStop
  href={levelAddress(id)}
  name={levelWords(id).name}
  figures={(guardian ? [guardian] : kinds.slice(0, MOST_FIGURES)).map(drawingOf)}
  grand={!!guardian}
  lock={isLevelOpen(campaign, id) ? undefined : (chapterLock ?? text.winFirst(id - 1))}
  stars={campaign.stars[id] ?? 0}
  note={underWay ? text.underWay : id === 1 ? text.easier : undefined}
  feat={feat && campaign.feats?.includes(id) ? text.feat(featWords(feat)) : undefined}
  look={here ? 'here' : won ? 'won' : undefined}
>
  <span class="unseen">{text.level(id)}</span>
  <span aria-hidden="true">{id}</span>
  {#if won}<Drawing svg={checkIcon} size="18px" label={text.won} />{/if}
  {#if here}<Drawing svg={playIcon} size="22px" />{/if}
</MapStop>
{#if campaignStore.resultOf(id)}
  <div class={{ here }}>
    <Button icon={chartIcon} href={resultAddress(levelAddress(id))} aria-label={text.lastResult(id)} />
  </div>
{/if}

<style>
  /* Beside the stone, and clear of the nameplate. */
  div {
    position: absolute;
    z-index: 1;
    top: -24px;
    left: min(50% + 34px, 100% - 42px);
    line-height: 0;
  }

  .here {
    left: min(50% + 44px, 100% - 42px);
  }
</style>
