<!-- @component A day's fight, and its result on the same stage: the charms' tally, why it was lost, report and replay. -->
<script lang="ts">
  import type { Cause } from '$lib/battle/bot';
  import { Search } from '$lib/battle/controller/search.svelte';
  import { kindOf } from '$lib/battle/rules/engine';
  import type { Summary } from '$lib/battle/stage';
  import { causeWords } from '$lib/battle/ui/cause-words';
  import FightReport from '$lib/battle/ui/fight/FightReport.svelte';
  import FightScreen from '$lib/battle/ui/fight/FightScreen.svelte';
  import ReplayScreen from '$lib/battle/ui/fight/ReplayScreen.svelte';
  import { endingLine } from '$lib/battle/ui/fight/words';
  import CauseLine from '$lib/battle/ui/result/CauseLine.svelte';
  import { kindName } from '$lib/battle/ui/words';
  import { playText } from '$lib/i18n/battle-play';
  import { expeditionText } from '$lib/i18n/expedition';
  import { dayText } from '$lib/i18n/expedition-day';
  import { pagesText } from '$lib/i18n/expedition-pages';
  import { playSound } from '$lib/platform/sound.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import chartIcon from '$lib/ui/icons/chart.svg?raw';
  import playIcon from '$lib/ui/icons/play.svg?raw';
  import ResultPanel, { type ResultAction } from '$lib/ui/ResultPanel.svelte';
  import { tick, untrack } from 'svelte';
  import { firstPayingDay, kindFor, rulesOf, setupOf, unitOfKind, type Run } from '../../rules';
  import { guideAddress } from '../addresses';
  import CharmCard from '../charms/CharmCard.svelte';
  import Firings from './Firings.svelte';
  import Verdict from './Verdict.svelte';

  interface Props {
    /** As its fight began. Read once. */
    run: Run;
    primary: ResultAction;
    other?: ResultAction;
    /** Its end brings coins to the village. */
    pays?: boolean;
    /** Opens on the result. Read once. */
    atEnd?: boolean;
    onresult?: () => void;
    /** Leaving in mid-fight. */
    onleave: () => void;
  }
  const { run: given, primary, other, onleave, ...props }: Props = $props();

  const TUNES = { win: [0, 2, 3, 5, 7], loss: [4, 2, 1, -1] };

  const run = untrack(() => given);
  const atEnd = untrack(() => props.atEnd);
  const setup = setupOf(run);
  const { won, pay, charms } = run.fights.at(-1)!;
  const guardian = setup.placements.find(({ side, guardian }) => side === 1 && guardian);
  const outcome = won ? 'win' : 'loss';
  const text = $derived(playText());
  const names = $derived([text.you, text.enemy]);
  const lanternLine = $derived(dayText().result[run.lanterns > 1 ? 'lanternOut' : 'lastLantern']);
  const { days, coinsForWin } = rulesOf(run);
  /** What the run would pay if it were to end on the next day. */
  const earned = days[run.day]?.coins ?? coinsForWin;
  const earnedLine = $derived(
    earned ? dayText().result.coins(earned) : pagesText().end.unpaid(firstPayingDay(run)),
  );
  let summary = $state.raw<Summary>();
  let cause = $state.raw<Cause>();
  let showing = $state<'report' | 'replay' | 'moment'>();
  const replaying = $derived(showing === 'replay' || showing === 'moment');
  let screen: HTMLElement;

  const explaining = new Search<Cause | null>((found) => {
    const foe = found?.foe && { ...found.foe, kind: kindFor(run, unitOfKind(found.foe.kind)).drawnAs! };
    cause = found ? { ...found, foe } : undefined;
  });
  /** A draw is a loss with nothing to blame. */
  const hasCause = $derived(!won && (!!cause || explaining.status === 'running'));

  function onfinish(ended: Summary): void {
    summary = ended;
    if (!won) void explaining.start({ kind: 'explain', ...setup });
    if (atEnd) return;
    props.onresult?.();
    playSound((instruments) => {
      instruments.drum({ delay: 0.25 });
      TUNES[outcome].forEach((note, i) => instruments.pluck(note, { delay: 0.4 + i * 0.14 }));
    });
  }

  async function closeReplay(): Promise<void> {
    const opener = showing === 'moment' ? 'cause' : 'more';
    showing = undefined;
    await tick();
    screen?.querySelector<HTMLElement>(`[data-testid="${opener}"]`)?.focus();
  }
</script>

<div hidden={replaying} bind:this={screen}>
  <FightScreen {...setup} {names} {atEnd} help={guideAddress()} {onfinish} {onleave}>
    {#snippet tally([counts])}<Firings {charms} {counts} />{/snippet}
    {#snippet overlay()}<Verdict {run} />{/snippet}
    {#snippet result()}
      <ResultPanel
        title={won && guardian ? text.bows(kindName(kindOf(setup.ruleset, guardian))) : text.outcome[outcome]}
        data-outcome={outcome}
        {primary}
        {other}
      >
        {#if hasCause}
          <div class="why">
            {#if !cause}<p aria-hidden="true">{lanternLine}</p>{/if}
            <CauseLine {cause} onshow={() => (showing = 'moment')} />
          </div>
        {:else if won && props.pays}
          <p data-testid="earned">{earnedLine}</p>
        {:else if summary}
          <p>{endingLine(summary)}</p>
        {/if}
        <p class="unseen">{won ? '' : lanternLine} {dayText().result.pay(pay)}</p>
        {#snippet more(close)}
          {#each [['report', chartIcon], ['replay', playIcon]] as const as [view, icon] (view)}
            <Button {icon} data-testid={view} onclick={() => (close(), (showing = view))}>
              {text[view]}
            </Button>
          {/each}
        {/snippet}
      </ResultPanel>
    {/snippet}
  </FightScreen>
</div>

{#if replaying}
  <ReplayScreen {...setup} {names} cause={showing === 'moment' ? cause : undefined} onclose={closeReplay} />
{:else if showing === 'report' && summary}
  <Dialog title={text.report} wide onclose={() => (showing = undefined)}>
    <p>{cause ? Object.values(causeWords(cause)).join(dayText().gap) : endingLine(summary)}</p>
    {#each charms as charm, slot (slot)}
      <CharmCard {run} {charm} note={expeditionText().fired(charm.firings)} />
    {/each}
    <FightReport ruleset={setup.ruleset} {summary} {names} />
  </Dialog>
{/if}

<style>
  /* The lantern's line fills the room that is kept while the cause is looked for. */
  .why {
    display: grid;
    align-items: center;
  }

  .why > :global(*) {
    grid-area: 1 / 1;
  }
</style>
