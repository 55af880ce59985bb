<!-- @component A committed fight, its result, and the ways on from there. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { playText } from '$lib/i18n/battle-play';
  import { address } from '$lib/platform/address';
  import { save } from '$lib/save/save.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { leaveTo } from '$lib/ui/dialog-history.svelte';
  import { untrack } from 'svelte';
  import type { Advice } from '../../bot';
  import { chapterOf, CHAPTERS, countResult, levelById, type Report } from '../../campaign';
  import { countFight } from '../../controller/campaign-fight';
  import { savedCampaign } from '../../controller/parts';
  import type { Army, CampaignFight } from '../../controller/schemas';
  import { armyCost, type Side } from '../../rules';
  import FightAndResult from '../result/FightAndResult.svelte';
  import Coach from './Coach.svelte';
  import Rewards from './Rewards.svelte';
  import ChapterParade from './ChapterParade.svelte';
  import { chapterWords } from './words';

  interface Props {
    fight: CampaignFight;
    /** Goes on to deploy on a level: with a line-up in place, if one is given. */
    ondeploy: (level: number, army?: Army, advice?: Advice) => void;
  }
  let { fight, ondeploy }: Props = $props();

  const text = $derived(playText());
  const { army, level } = $derived(fight);
  const { enemy, arena } = $derived(levelById(level));
  const chapter = $derived(chapterOf(level));
  /** Another tab may count this fight first, and both show the same result. */
  const before = untrack(savedCampaign);
  let report = $state.raw<Report>();
  const endsRun = $derived(report?.runOver || (report?.chapterCleared && chapter.id === 1));
  const heading = $derived.by(() => {
    if (report?.runOver) return text.runOver;
    if (!report?.chapterCleared) return undefined;
    if (chapter.id === 1) return text.gameCleared;
    return chapter.id === CHAPTERS.length ? text.campaignCleared : text.chapterCleared;
  });

  function onfinish(winner: Side | null): void {
    save.change(countFight(fight.id, winner));
    report = countResult(before, level, army, winner).report;
  }

  const retry = (): void => ondeploy(level, army);
</script>

<FightAndResult
  placements={[...army, ...enemy]}
  {arena}
  names={[text.you, text.enemy]}
  {heading}
  paraded={report?.chapterCleared}
  links={[{ kind: 'beat', limit: { kind: 'bagua', bagua: armyCost(army) }, placements: army }]}
  {onfinish}
  onleave={() => leaveTo(address('/battle/levels/'))}
  onclose={() => (endsRun ? leaveTo(address('/battle/')) : retry())}
>
  {#snippet news()}
    {#if report}
      {#if report.chapterCleared}<ChapterParade {chapter} />{/if}
      <Rewards {report} level={levelById(level)} />
      {#if report.runOver}<p>{text.runOverNote(chapter.start)}</p>{/if}
      {#if report.openedChapter}
        <p>
          {report.openedFreeBattle ? text.openedFreeBattle : ''}
          {text.openedChapter(chapterWords(report.openedChapter).name)}
        </p>
      {/if}
    {/if}
  {/snippet}
  {#if report}
    {const { nextLevel, outcome, balance, runOver } = $derived(report)}
    {#if nextLevel}
      <Button look="primary" data-testid="next" onclick={() => ondeploy(nextLevel)}>
        {chapterOf(nextLevel) === chapter ? text.nextLevel : text.nextChapter}
      </Button>
    {/if}
    {#if outcome === 'loss' && !runOver}
      <Coach
        request={{ army, enemy, arena, bagua: balance }}
        onadvice={(advice) => ondeploy(level, advice.army, advice)}
      />
    {/if}
    <div class="row">
      {#if endsRun}
        {#if !runOver}<Button href={address('/battle/free/')}>{text.freeBattle}</Button>{/if}
        <Button look={nextLevel ? 'plain' : 'primary'} href={address('/battle/')}>{text.toStart}</Button>
      {:else if outcome === 'win' && !nextLevel}
        <Button look="primary" href={address('/battle/levels/')}>{text.levels}</Button>
        <Button data-testid="retry" onclick={retry}>{text.playAgain}</Button>
      {:else}
        <Button look={outcome === 'win' ? 'plain' : 'primary'} data-testid="retry" onclick={retry}>
          {outcome === 'win' ? text.playAgain : appText().retry}
        </Button>
        <Button href={address('/battle/levels/')}>{text.levels}</Button>
      {/if}
    </div>
  {/if}
</FightAndResult>
