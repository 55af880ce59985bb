<!-- @component A fight and what follows it: the result on its stage, why it was lost, the report and the replay. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { playText } from '$lib/i18n/battle-play';
  import { playSound } from '$lib/platform/sound.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import chartIcon from '$lib/ui/icons/chart.svg?raw';
  import playIcon from '$lib/ui/icons/play.svg?raw';
  import type { PictureCard } from '$lib/ui/picture-card';
  import ResultPanel, { type ResultAction } from '$lib/ui/ResultPanel.svelte';
  import ShareButton from '$lib/ui/ShareButton.svelte';
  import SharePicture from '$lib/ui/SharePicture.svelte';
  import { tick, untrack, type Snippet } from 'svelte';
  import type { Cause } from '../../bot';
  import { Search } from '../../controller/search.svelte';
  import { writeBattleCode, type SharedBattle } from '../../link';
  import type { FightSetup, Side } from '../../rules/engine';
  import { pictureOf, type Summary } from '../../stage';
  import { helpAddress, sharedAddress } from '../addresses';
  import FightReport from '../fight/FightReport.svelte';
  import FightScreen from '../fight/FightScreen.svelte';
  import ReplayScreen from '../fight/ReplayScreen.svelte';
  import { endingLine } from '../fight/words';
  import CauseLine from './CauseLine.svelte';
  import StageSeal from './StageSeal.svelte';

  interface Props {
    /** Read once. */
    setup: FightSetup;
    names: readonly [string, string];
    /** Shows the result. If it is known from the start, the fight opens at its end. */
    winner: Side | null | undefined;
    /** What the status line says as the fight begins. Read once. */
    opening?: string;
    /** In place of the plain word for the outcome. */
    heading?: string;
    /** Nobody here is the enemy, so either side's win is a win. */
    impartial?: boolean;
    /** Names the battle on its picture. */
    caption: string;
    links?: SharedBattle[];
    primary: ResultAction;
    other?: ResultAction;
    /** Not called for a fight that opened at its end. */
    onfinish: (winner: Side | null) => void;
    /** Leaving in mid-fight. */
    onleave: () => void;
    oncause?: (cause: Cause) => void;
    /** On the stage, beside the seal and behind it. */
    stamps?: Snippet;
    pageant?: Snippet;
    /** In the panel, and last behind its "More". */
    news?: Snippet;
    more?: Snippet;
  }
  let { names, winner, links = [], news, ...props }: Props = $props();

  const TUNES = { win: [0, 2, 3, 5, 7], loss: [4, 2, 1, -1], draw: [2, 2] };
  type Outcome = keyof typeof TUNES;

  const outcomeOf = (side: Side | null): Outcome => (side === null ? 'draw' : side ? 'loss' : 'win');
  const moodOf = (side: Side | null): Outcome => (props.impartial && side ? 'win' : outcomeOf(side));

  const { setup, opening } = untrack(() => ({ ...props }));
  const atEnd = untrack(() => winner !== undefined);
  const text = $derived(playText());
  const mood = $derived(winner === undefined ? undefined : moodOf(winner));
  const tone = $derived(winner === null ? 'pine' : winner ? 'indigo' : 'vermilion');
  let summary = $state.raw<Summary>();
  let cause = $state.raw<Cause>();
  let showing = $state<'report' | 'replay' | 'moment'>();
  const replaying = $derived(showing === 'replay' || showing === 'moment');
  let screen: HTMLElement;

  const explaining = new Search<Cause | null>((found) => {
    cause = found ?? undefined;
    if (found) props.oncause?.(found);
  });
  $effect(() => {
    if (mood === 'loss') untrack(() => explaining.start({ kind: 'explain', ...setup }));
  });

  function onfinish(ended: Summary): void {
    summary = ended;
    if (atEnd) return;
    props.onfinish(ended.outcome.winner);
    const tune = TUNES[moodOf(ended.outcome.winner)];
    playSound((instruments) => {
      instruments.drum({ delay: 0.25 });
      tune.forEach((note, i) => instruments.pluck(note, { delay: 0.4 + i * 0.14 }));
    });
  }

  async function closeReplay(): Promise<void> {
    const opener = showing === 'moment' ? 'cause' : 'more';
    showing = undefined;
    await tick();
    screen?.querySelector<HTMLElement>(`[data-testid="${opener}"]`)?.focus();
  }

  const card = async (ended: Summary): Promise<PictureCard> => ({
    artwork: await pictureOf(setup, ended),
    title: appText().brush.battle,
    caption: props.caption,
    score: [0, 1]
      .map((side) => ended.units.filter((unit) => unit.side === side && unit.end.health > 0).length)
      .join(' : '),
    scoreLabel: text.leftStanding,
    seal: text.brush[mood!],
    sealTone: tone,
  });
</script>

{#snippet overlay()}
  {#if mood}
    {@render props.pageant?.()}
    <StageSeal text={text.brush[mood]} {tone} children={props.stamps} />
  {/if}
{/snippet}

{#snippet result()}
  <ResultPanel
    title={props.heading ?? text.outcome[mood!]}
    data-outcome={outcomeOf(winner ?? null)}
    primary={props.primary}
    other={props.other}
  >
    {#if mood === 'loss' && explaining.status !== 'failed'}
      <CauseLine {cause} onshow={() => (showing = 'moment')} />
    {:else if summary && !news}
      <p>{endingLine(summary)}</p>
    {/if}
    {@render news?.()}
    {#snippet more(close)}
      <div class="row">
        {#each [['report', chartIcon], ['replay', playIcon]] as const as [view, icon] (view)}
          <Button {icon} data-testid={view} onclick={() => (close(), (showing = view))}>{text[view]}</Button>
        {/each}
      </div>
      {#each links as link (link.kind)}
        <ShareButton
          label={text.share[link.kind]}
          link={() => ({ address: sharedAddress(writeBattleCode(link)), text: text.invite[link.kind] })}
        />
      {/each}
      {#if summary}<SharePicture name="element-war" card={() => card(summary!)} />{/if}
      {@render props.more?.()}
    {/snippet}
  </ResultPanel>
{/snippet}

<div hidden={replaying} bind:this={screen}>
  <FightScreen
    {...setup}
    {names}
    {atEnd}
    {opening}
    help={helpAddress(setup.ruleset)}
    {onfinish}
    onleave={props.onleave}
    {overlay}
    result={mood && result}
  />
</div>

{#if replaying}
  <ReplayScreen {...setup} {names} cause={showing === 'moment' ? cause : undefined} onclose={closeReplay} />
{:else if showing === 'report' && summary}
  <Dialog title={text.report} wide onclose={() => (showing = undefined)}>
    <p class="ending">{endingLine(summary)}</p>
    <FightReport ruleset={setup.ruleset} {summary} {names} />
  </Dialog>
{/if}

<style>
  .ending {
    text-align: center;
  }
</style>
