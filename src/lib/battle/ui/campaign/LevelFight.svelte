<!-- @component A committed fight, its result, and the ways on from there. A result may be an old one. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { playText } from '$lib/i18n/battle-play';
  import { menuText } from '$lib/i18n/menu';
  import { navigate } from '$lib/platform/navigation.svelte';
  import Button from '$lib/ui/Button.svelte';
  import type { ResultAction } from '$lib/ui/ResultPanel.svelte';
  import type { Advice, Cause } from '../../bot';
  import {
    budgetFor,
    chapterOf,
    CHAPTERS,
    editionOf,
    fullBudget,
    isLevelOpen,
    isTooLittle,
  } from '../../campaign';
  import { campaignStore, currentLevel, endsRun, levelAfter } from '../../controller/campaign';
  import { savedCampaign } from '../../controller/parts';
  import { levelOfFight, type Army, type CampaignFight, type LevelResult } from '../../controller/schemas';
  import { armyCost, cheapestCost, guardianOf, type Side } from '../../rules/engine';
  import { freeAddress, mapAddress, startAddress } from '../addresses';
  import { causeWords } from '../cause-words';
  import FightAndResult from '../result/FightAndResult.svelte';
  import { kindName } from '../words';
  import Coach from './Coach.svelte';
  import Pageant from './Pageant.svelte';
  import Rewards from './Rewards.svelte';
  import Stamps from './Stamps.svelte';
  import { levelWords } from './words';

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
  const { army, level: id } = $derived(fight);
  const level = $derived(levelOfFight(fight));
  const { ruleset, enemy, arena } = $derived(level);
  const chapter = $derived(chapterOf(id));
  const isLastChapter = $derived(chapter.id === CHAPTERS.length);
  const report = $derived(result?.report);
  const given = $derived(ruleset.kinds.find((kind) => kind.id === report?.newSpecialist));
  const runEnded = $derived(!!result && endsRun(result));
  const bagua = $derived(budgetFor(savedCampaign(), id));
  const canRetry = $derived(!runEnded && isLevelOpen(savedCampaign(), id));
  /** The first two levels have no stored win, so there the price of three stars is the measure. */
  function isShort(amount: number): boolean {
    const next = currentLevel(id);
    return next.knownWin
      ? isTooLittle(next, amount)
      : amount < next.starsUnder[1] - cheapestCost(next.ruleset);
  }
  /** Another try would most likely only empty the purse further, so the coach comes first. */
  const isPurseLow = $derived(canRetry && report?.outcome === 'loss' && isShort(bagua));
  const spent = $derived(armyCost(ruleset, army));
  let cause = $state.raw<Cause>();
  const purseNote = $derived(
    isShort(spent) && cause?.type !== 'outnumbered' ? text.purseUnspent(spent) : text.purseShrinks,
  );
  let coaching = $state(false);

  const heading = $derived.by(() => {
    if (report?.runOver) return text.runOver;
    if (!report?.chapterCleared) return undefined;
    return isLastChapter ? text.campaignCleared : text.chapterCleared;
  });
  /** The guardians who bow: a chapter's own, and at the campaign's end all of them. */
  const bowing = $derived(
    (report?.chapterCleared ? (isLastChapter ? CHAPTERS : [chapter]) : []).flatMap(
      ({ element }) => (element && guardianOf(ruleset, element)) ?? [],
    ),
  );

  /** The ways on, the best first. Two are shown, and the rest are behind "More". */
  const ways = $derived.by(() => {
    const won = report?.outcome === 'win';
    const next = result && levelAfter(result, savedCampaign());
    const again = { label: won ? text.playAgain : appText().retry, testid: 'retry', onclick: retry };
    const all: (ResultAction | false | undefined)[] = [
      !!next && {
        label: chapterOf(next) === chapter ? text.nextLevel : text.nextChapter,
        testid: 'next',
        onclick: () => ondeploy(next),
      },
      canRetry && !won && !isPurseLow && again,
      // At a chapter's first level there is nothing to lose by it.
      isPurseLow &&
        id === chapter.levels[0] && { label: text.startAgain, testid: 'afresh', onclick: restart },
      canRetry &&
        report?.outcome === 'loss' && {
          label: text.coach.ask,
          testid: 'coach',
          onclick: () => (coaching = true),
        },
      isPurseLow && again,
      report?.runOver && { label: text.startAgain, onclick: () => ondeploy(chapter.levels[0]) },
      runEnded && won && { label: text.freeBattle, href: freeAddress() },
      { label: text.map, href: mapAddress() },
      canRetry && won && again,
      runEnded && { label: menuText().leave, href: startAddress() },
    ];
    return all.filter((way) => !!way);
  });

  function retry(): void {
    ondeploy(id, army);
  }

  function takeAdvice(advice: Advice): void {
    campaignStore.keepAdvice(id, advice.army);
    ondeploy(id, advice.army, advice);
  }

  function restart(): void {
    campaignStore.startAgain(chapter.id);
    ondeploy(chapter.levels[0]);
  }
</script>

<FightAndResult
  setup={{ ruleset, placements: [...army, ...enemy], arena }}
  names={[text.you, text.enemy]}
  winner={report && WINNERS[report.outcome]}
  {opening}
  {heading}
  caption={text.label(text.level(id)) + levelWords(id, editionOf(ruleset)).name}
  links={[{ kind: 'beat', ruleset, limit: { kind: 'bagua', bagua: spent }, placements: army }]}
  primary={ways[0]}
  other={ways[1]}
  {onfinish}
  onleave={() => navigate(mapAddress())}
  oncause={(found) => (cause = found)}
>
  {#snippet stamps()}
    {#if report?.stars}<Stamps {report} />{/if}
  {/snippet}
  {#snippet pageant()}
    {#if given}
      <Pageant guests={[given]} words={text.joins(kindName(given))} />
    {:else if bowing.length > 0}
      <Pageant guests={bowing} words={isLastChapter ? text.allBow : text.bows(kindName(bowing[0]))} />
    {/if}
  {/snippet}
  {#snippet news()}
    {#if result}
      {#if cause && !(isPurseLow && cause.type === 'outnumbered')}<p data-testid="remedy">
          {causeWords(cause).hint}
        </p>{/if}
      <Rewards {result} {level} {given} isPast={runEnded || result.report.balance !== bagua} />
      {#if isPurseLow}<p data-testid="purse-low">{text.purseLow(fullBudget(id))}</p>
      {:else if canRetry && result.report.baguaChange < 0}
        <p class="soft" data-testid="purse-note">{purseNote}</p>
      {/if}
    {/if}
  {/snippet}
  {#snippet more()}
    {#each ways.slice(2) as { label, testid, href, onclick } (label)}
      <Button {href} {onclick} data-testid={testid}>{label}</Button>
    {/each}
  {/snippet}
</FightAndResult>

{#if coaching}
  <Coach
    {id}
    {army}
    {cause}
    onretry={retry}
    onadvice={takeAdvice}
    onrestart={restart}
    onclose={() => (coaching = false)}
  />
{/if}
