<!-- @component Level select: one road through the chapters, opened at the place the player has reached. -->
<script lang="ts">
  import { battlePagesText } from '$lib/i18n/battle-pages';
  import Drawing from '$lib/ui/Drawing.svelte';
  import playIcon from '$lib/ui/icons/play.svg?raw';
  import {
    CHAPTERS,
    isChapterOpen,
    isFreeBattleOpen,
    levelReached,
    runOf,
    type Campaign,
  } from '../../campaign';
  import { DRAWINGS } from '../../stage/drawings';
  import { freeAddress } from '../addresses';
  import { chapterWords } from '../campaign/words';
  import ChapterSign from './ChapterSign.svelte';
  import LevelStop from './LevelStop.svelte';
  import Region from './Region.svelte';
  import MapStop from './MapStop.svelte';

  /** `underWay` is the level of the fight that has yet to count. */
  let { campaign, underWay }: { campaign: Campaign; underWay?: number } = $props();

  const text = $derived(battlePagesText());
  const here = $derived(underWay ?? levelReached(campaign));
  const freeOpen = $derived(isFreeBattleOpen(campaign));

  /** Shows the level reached, under its chapter's name where the frame has room for both. */
  function scrollToHere(map: HTMLElement): void {
    const stop = map.querySelector('[aria-current]');
    if (!stop) return;
    const { top } = stop.closest('section')!.getBoundingClientRect();
    if (stop.getBoundingClientRect().bottom - top < map.clientHeight)
      map.scrollTop += top - map.getBoundingClientRect().top;
    else stop.scrollIntoView({ block: 'center' });
  }

  /** At first, and whenever a new width lays the road out afresh. */
  function showHere(map: HTMLElement): () => void {
    let width = 0;
    const observer = new ResizeObserver(() => {
      if (map.clientWidth !== width) scrollToHere(map);
      width = map.clientWidth;
    });
    observer.observe(map);
    return () => observer.disconnect();
  }
</script>

<div class="map card" {@attach showHere}>
  {#each CHAPTERS as chapter, index (chapter.id)}
    {const lock = $derived(
      isChapterOpen(campaign, chapter.id)
        ? undefined
        : text.map.clearFirst(chapterWords(chapter.id - 1).name),
    )}
    <!-- The first chapter has no guardian: its road leads to free battle. -->
    <Region {index} stops={chapter.levels.length + (chapter.element ? 0 : 1)}>
      {#snippet sign()}
        <ChapterSign
          {chapter}
          {lock}
          balance={runOf(campaign, chapter.id).balance}
          begun={chapter.id in campaign.runs}
          fighting={chapter.levels.some((id) => id === underWay)}
        />
      {/snippet}
      {#snippet stop(nth)}
        {const id = $derived(chapter.levels.at(nth))}
        {#if id}
          <LevelStop {id} {campaign} chapterLock={lock} here={id === here} underWay={id === underWay} />
        {:else}
          <MapStop
            href={freeAddress()}
            name={text.start.free}
            figures={[DRAWINGS.bagua]}
            lock={freeOpen ? undefined : text.start.freeLocked}
          >
            {#if freeOpen}<Drawing svg={playIcon} size="20px" />{/if}
          </MapStop>
        {/if}
      {/snippet}
    </Region>
  {/each}
</div>

<style>
  /* It scrolls in its own frame, so the way back and the stars stay in sight. */
  .map {
    position: relative;
    flex: 1 0 10rem;
    margin-bottom: calc(-1 * var(--space-3));
    padding: 0;
    contain: size;
    overflow: hidden auto;
  }
</style>
