<!-- @component A committed fight, its result, and the ways on from there. A result may be an old one. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { playText } from '$lib/i18n/battle-play';
  import { cameFrom, goBack, navigate } from '$lib/platform/navigation.svelte';
  import Button from '$lib/ui/Button.svelte';
  import type { Advice } from '../../bot';
  import { budgetFor, chapterOf, CHAPTERS, isLevelOpen, levelById, LEVELS } from '../../campaign';
  import { endsRun, levelAfter } from '../../controller/campaign';
  import { savedCampaign } from '../../controller/parts';
  import { rulesetOf, type Army, type CampaignFight, type LevelResult } from '../../controller/schemas';
  import { armyCost, type Side } from '../../rules/engine';
  import { freeAddress, mapAddress, startAddress } from '../addresses';
  import FightAndResult from '../result/FightAndResult.svelte';
  import ChapterParade from './ChapterParade.svelte';
  import Coach from './Coach.svelte';
  import Rewards from './Rewards.svelte';
  import { chapterWords } from './words';

  interface Props {
    fight: CampaignFight | LevelResult;
    result?: LevelResult;
    opening?: string;
    onfinish: (winner: Side | null) => void;
    /** Goes on to deploy on a level: with a line-up in place, if one is given. */
    ondeploy: (level: number, army?: Army, advice?: Advice) => void;
  }
  let { fight, result, opening, onfinish, ondeploy }: Props = $props();

  const WINNERS = { win: 0, loss: 1, draw: null } as const;

  const text = $derived(playText());
  const { army, level } = $derived(fight);
  const ruleset = $derived(rulesetOf(fight));
  const { enemy, arena } = $derived(levelById(level));
  const chapter = $derived(chapterOf(level));
  const report = $derived(result?.report);
  const runEnded = $derived(!!result && endsRun(result));
  const bagua = $derived(budgetFor(savedCampaign(), level));
  const canRetry = $derived(!runEnded && isLevelOpen(savedCampaign(), level));
  const nextLevel = $derived(result && levelAfter(result, savedCampaign()));
  const heading = $derived.by(() => {
    if (report?.runOver) return text.runOver;
    if (!report?.chapterCleared) return undefined;
    if (chapter.id === 1) return text.gameCleared;
    return chapter.id === CHAPTERS.length ? text.campaignCleared : text.chapterCleared;
  });

  const retry = (): void => ondeploy(level, army);

  function onclose(): void {
    if (!runEnded && cameFrom()?.endsWith(mapAddress())) void goBack(mapAddress());
    else if (canRetry) retry();
    else void navigate(runEnded ? startAddress() : mapAddress());
  }
</script>

<FightAndResult
  {ruleset}
  placements={[...army, ...enemy]}
  {arena}
  names={[text.you, text.enemy]}
  winner={report && WINNERS[report.outcome]}
  {opening}
  {heading}
  paraded={report?.chapterCleared}
  links={[
    { kind: 'beat', ruleset, limit: { kind: 'bagua', bagua: armyCost(ruleset, army) }, placements: army },
  ]}
  {onfinish}
  onleave={() => navigate(mapAddress())}
  {onclose}
>
  {#snippet news()}
    {#if report}
      {#if report.chapterCleared}<ChapterParade {chapter} />{/if}
      <Rewards {report} level={levelById(level)} isPast={runEnded || report.balance !== bagua} />
      {#if report.openedChapter}
        {const opened = $derived(text.openedChapter(chapterWords(report.openedChapter).name))}
        {const ahead = $derived(text.levelsAhead(LEVELS.length - chapter.levels.length))}
        <p>{report.openedFreeBattle ? text.sentences([text.openedFreeBattle, opened, ahead]) : opened}</p>
      {/if}
      {#if report.runOver}
        <p>{text.runOverNote(chapter.start)}</p>
      {:else if runEnded}
        <small class="soft">{text.runAfresh(chapter.start)}</small>
      {/if}
    {/if}
  {/snippet}
  {#if report}
    {const won = $derived(report.outcome === 'win')}
    {#if nextLevel}
      <Button look="primary" data-testid="next" onclick={() => ondeploy(nextLevel)}>
        {chapterOf(nextLevel) === chapter ? text.nextLevel : text.nextChapter}
      </Button>
    {/if}
    {#if report.outcome === 'loss' && canRetry}
      <Coach
        request={{ ruleset, army, enemy, arena, bagua }}
        onadvice={(advice) => ondeploy(level, advice.army, advice)}
      />
    {/if}
    <div class="row">
      {#if runEnded}
        {#if won}<Button href={freeAddress()}>{text.freeBattle}</Button>{/if}
        <Button look={nextLevel ? 'plain' : 'primary'} href={startAddress()}>{text.toStart}</Button>
      {:else if !canRetry || (won && !nextLevel)}
        <Button look={nextLevel ? 'plain' : 'primary'} href={mapAddress()}>{text.levels}</Button>
        {#if canRetry}<Button data-testid="retry" onclick={retry}>{text.playAgain}</Button>{/if}
      {:else}
        <Button look={won ? 'plain' : 'primary'} data-testid="retry" onclick={retry}>
          {won ? text.playAgain : appText().retry}
        </Button>
        <Button href={mapAddress()}>{text.levels}</Button>
      {/if}
    </div>
  {/if}
</FightAndResult>
