<!-- @component What a counted fight earned, cost and opened, in a few lines. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { playText } from '$lib/i18n/battle-play';
  import { elementsText } from '$lib/i18n/elements';
  import Drawing from '$lib/ui/Drawing.svelte';
  import coinIcon from '$lib/ui/icons/coin.svg?raw';
  import { ALL_STARS, chapterOf, CHAPTERS, starsEarned, type EditionLevel } from '../../campaign';
  import { endsRun } from '../../controller/campaign';
  import { savedCampaign } from '../../controller/parts';
  import type { LevelResult } from '../../controller/schemas';
  import { armyCost, type UnitKind } from '../../rules/engine';
  import { DRAWINGS } from '../../stage/drawings';
  import { kindName } from '../words';
  import { mostFor } from './StarGoal.svelte';
  import { chapterWords, featWords } from './words';

  interface Props {
    result: LevelResult;
    level: EditionLevel;
    /** The specialist that the win gave. */
    given?: UnitKind;
    /** The chapter's bagua has changed since. */
    isPast: boolean;
  }
  let { result, level, given, isPast }: Props = $props();

  const text = $derived(playText());
  const { report, army } = $derived(result);
  const { stars, baguaChange, balance, coins } = $derived(report);
  const chapter = $derived(chapterOf(level.id));
  const tidings = $derived(
    [
      report.feat && level.feat && text.featDone(featWords(level.feat)),
      given && text.joinsForGood(kindName(given)),
      report.openedChapter && text.opened(chapterWords(report.openedChapter).name, report.openedFreeBattle),
      report.chapterCleared &&
        chapter.id === CHAPTERS.length &&
        text.finale(starsEarned(savedCampaign()), ALL_STARS),
      endsRun(result) && (report.runOver ? text.runOverNote : text.runAfresh)(chapter.start),
    ].filter((line) => typeof line === 'string'),
  );
</script>

<p class="purse">
  {#if stars > 0}<span class="unseen">{appText().stars(stars)}</span>{/if}
  <span data-testid="balance" data-value={balance}>
    <Drawing svg={DRAWINGS.bagua} size="1.2em" label={elementsText().bagua} />
    {#if baguaChange}<b class={{ loss: baguaChange < 0 }}>
        {baguaChange > 0 ? '+' : '−'}{Math.abs(baguaChange)}
      </b> ·{/if}
    {text.purse(balance, isPast && !report.runOver)}
  </span>
  {#if coins > 0}
    <span><Drawing svg={coinIcon} size="1.2em" /> <b>+{coins}</b> {appText().coins.toLowerCase()}</span>
  {/if}
</p>
{#if tidings.length > 0}<p data-testid="tidings">{text.sentences(tidings)}</p>{/if}
{#if report.coached}
  <p class="soft" data-testid="next-star">{text.coach.earnedOne}</p>
{:else if stars > 0 && stars <= level.starsUnder.length && !report.chapterCleared}
  <p class="soft" data-testid="next-star">
    {text.nextStar(armyCost(level.ruleset, army) - mostFor(level, stars + 1))}
  </p>
{/if}

<style>
  .purse {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    justify-content: center;
  }

  b {
    color: var(--good);
    font-size: 1.15em;
  }

  .loss {
    color: var(--accent);
  }
</style>
