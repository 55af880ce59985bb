<script lang="ts">
  import { battlePagesText } from '$lib/i18n/battle-pages';
  import { address } from '$lib/platform/address';
  import Drawing from '$lib/ui/Drawing.svelte';
  import checkIcon from '$lib/ui/icons/check.svg?raw';
  import playIcon from '$lib/ui/icons/play.svg?raw';
  import { chapterOf, isLevelOpen, levelById, runOf, type Campaign } from '../../campaign';
  import { DRAWINGS } from '../../render/drawings';
  import { GUARDIANS } from '../../rules';
  import { levelWords } from '../campaign/words';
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
  const { enemy } = $derived(levelById(id));
  const guardian = $derived(enemy.find((unit) => unit.guardian));
  const figures = $derived(
    guardian ? [GUARDIANS[guardian.element].kind] : [...new Set(enemy.map((unit) => unit.element))],
  );
</script>

<MapStop
  href={address(`/battle/play/?level=${id}`)}
  name={levelWords(id).name}
  figures={figures.slice(0, MOST_FIGURES).map((name) => DRAWINGS[name])}
  grand={!!guardian}
  lock={isLevelOpen(campaign, id) ? undefined : (chapterLock ?? text.winFirst(id - 1))}
  stars={campaign.stars[id] ?? 0}
  note={underWay ? text.underWay : id === 1 ? text.easier : undefined}
  look={here ? 'here' : won ? 'won' : undefined}
>
  <span class="unseen">{text.level(id)}</span>
  <span aria-hidden="true">{id}</span>
  {#if won}<Drawing svg={checkIcon} size="18px" label={text.won} />{/if}
  {#if here}<Drawing svg={playIcon} size="22px" />{/if}
</MapStop>
