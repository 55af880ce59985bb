<!-- @component A fight and what follows it: the result, the report and the replay. -->
<script lang="ts">
  import { playText } from '$lib/i18n/battle-play';
  import { playSound } from '$lib/platform/sound.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import chartIcon from '$lib/ui/icons/chart.svg?raw';
  import playIcon from '$lib/ui/icons/play.svg?raw';
  import ShareButton from '$lib/ui/ShareButton.svelte';
  import { untrack, type Snippet } from 'svelte';
  import type { Army } from '../../controller/schemas';
  import { writeBattleCode, type SharedBattle } from '../../link';
  import type { Arena, Ruleset, Side } from '../../rules/engine';
  import type { Summary } from '../../stage';
  import { helpAddress, sharedAddress } from '../addresses';
  import FightReport from '../fight/FightReport.svelte';
  import FightScreen from '../fight/FightScreen.svelte';
  import ReplayScreen from '../fight/ReplayScreen.svelte';
  import ResultSeal from './ResultSeal.svelte';

  interface Props {
    ruleset: Ruleset;
    placements: Army;
    arena: Arena;
    names: readonly [string, string];
    /** Shows the result. If it is known from the start, the fight opens at its end. */
    winner: Side | null | undefined;
    /** What the status line says as the fight begins. Read once. */
    opening?: string;
    /** In place of the plain word for the outcome. */
    heading?: string;
    /** Nobody here is the enemy, so either side's win is a win. */
    impartial?: boolean;
    /** The news brings a parade of its own, so the winners need not stand by the seal. */
    paraded?: boolean;
    links: SharedBattle[];
    /** Not called for a fight that opened at its end. */
    onfinish: (winner: Side | null) => void;
    /** Leaving in mid-fight, and closing the result. */
    onleave: () => void;
    onclose: () => void;
    news?: Snippet;
    /** The ways on. */
    children: Snippet;
  }
  let { ruleset, placements, arena, names, winner, links, news, children, ...props }: Props = $props();

  const TUNES = { win: [0, 2, 3, 5, 7], loss: [4, 2, 1, -1], draw: [2, 2] };
  type Outcome = keyof typeof TUNES;

  const outcomeOf = (side: Side | null): Outcome => (side === null ? 'draw' : side ? 'loss' : 'win');
  const moodOf = (side: Side | null): Outcome => (props.impartial && side ? 'win' : outcomeOf(side));

  const atEnd = untrack(() => winner !== undefined);
  const opening = untrack(() => props.opening);
  const text = $derived(playText());
  let summary = $state.raw<Summary>();
  let showing = $state<'report' | 'replay'>();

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

  const showResult = (): void => (showing = undefined);

  /** Or the browser takes the press that closes the replay as a request to close the result too. */
  function onkeydowncapture(event: KeyboardEvent): void {
    if (showing === 'replay' && event.key === 'Escape') event.preventDefault();
  }
</script>

<svelte:window {onkeydowncapture} />

<div hidden={showing === 'replay'}>
  <FightScreen
    {ruleset}
    {placements}
    {arena}
    {names}
    {atEnd}
    {opening}
    help={helpAddress(ruleset)}
    {onfinish}
    onleave={props.onleave}
  />
</div>

{#if showing === 'replay'}
  <ReplayScreen {ruleset} {placements} {arena} {names} onclose={showResult} />
{:else if winner !== undefined}
  {const mood = $derived(moodOf(winner))}
  {const title = $derived(props.heading ?? text.outcome[mood])}
  {const reporting = $derived(showing === 'report' && summary)}
  <Dialog {title} hideTitle screen onclose={props.onclose}>
    <div class={['result', { covered: reporting }]} data-testid="result" data-outcome={outcomeOf(winner)}>
      <div class="stack news">
        <ResultSeal
          {ruleset}
          seal={text.brush[mood]}
          {title}
          {winner}
          units={props.paraded
            ? []
            : placements.filter(({ side }) => side === (mood === 'loss' ? 0 : winner))}
          glad={mood === 'win'}
        />
        {@render news?.()}
      </div>
      <div class="stack">
        {@render children()}
        <div class="tools">
          <Button icon={chartIcon} data-testid="report" onclick={() => (showing = 'report')}>
            {text.report}
          </Button>
          <Button icon={playIcon} data-testid="replay" onclick={() => (showing = 'replay')}>
            {text.replay}
          </Button>
          {#each links as link (link.kind)}
            <ShareButton
              label={text.share[link.kind]}
              link={() => ({ address: sharedAddress(writeBattleCode(link)), text: text.invite[link.kind] })}
            />
          {/each}
        </div>
      </div>
    </div>
  </Dialog>
  {#if reporting}
    <Dialog title={text.report} wide onclose={showResult}>
      <FightReport {ruleset} summary={reporting} {names} />
    </Dialog>
  {/if}
{/if}

<style>
  .result {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3) var(--space-5);
    align-items: center;
    text-align: center;
    text-wrap: balance;
  }

  /* The report can be the shorter of the two. */
  :global(dialog):has(.covered) {
    opacity: 0;
  }

  .stack {
    gap: var(--space-2);
  }

  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    font-size: 0.75em;
  }

  .tools > :global(*) {
    flex: 1 1 4.6em;
    gap: 0;
    align-content: stretch;
  }

  .tools > :global(:has(textarea)) {
    flex-basis: 100%;
  }

  .tools :global(.button) {
    flex-direction: column;
    gap: 0;
    padding-inline: 2px;
  }

  @media (min-width: 640px) and (max-height: 560px) {
    .result {
      grid-template-columns: 1fr 1fr;
      padding-right: 36px;
    }

    :global(dialog > .card):has(.result) {
      width: 44rem;
    }
  }
</style>
