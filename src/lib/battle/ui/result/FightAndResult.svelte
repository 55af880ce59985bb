<!-- @component A fight and what follows it: the result, the report and the replay. -->
<script lang="ts">
  import { playText } from '$lib/i18n/battle-play';
  import { playSound } from '$lib/platform/sound.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import chartIcon from '$lib/ui/icons/chart.svg?raw';
  import playIcon from '$lib/ui/icons/play.svg?raw';
  import type { Snippet } from 'svelte';
  import type { Army } from '../../controller/schemas';
  import type { SharedBattle } from '../../link';
  import type { Arena, Side } from '../../rules';
  import type { Summary } from '../../worker/messages';
  import FightReport from '../fight/FightReport.svelte';
  import FightScreen from '../fight/FightScreen.svelte';
  import ReplayScreen from '../fight/ReplayScreen.svelte';
  import ShareBattle from './ShareBattle.svelte';
  import ResultSeal from './ResultSeal.svelte';

  interface Props {
    placements: Army;
    arena: Arena;
    names: readonly [string, string];
    /** In place of the plain word for the outcome. */
    heading?: string;
    /** Nobody here is the enemy, so either side's win is a win. */
    impartial?: boolean;
    /** The news brings a parade of its own, so the winners need not stand by the seal. */
    paraded?: boolean;
    links: SharedBattle[];
    onfinish: (winner: Side | null) => void;
    /** Leaving in mid-fight, and closing the result. */
    onleave: () => void;
    onclose: () => void;
    news?: Snippet;
    /** The ways on. */
    children: Snippet;
  }
  let {
    placements,
    arena,
    names,
    heading,
    impartial,
    paraded,
    links,
    onfinish,
    onleave,
    onclose,
    news,
    children,
  }: Props = $props();

  const TUNES = { win: [0, 2, 3, 5, 7], loss: [4, 2, 1, -1], draw: [2, 2] };

  const text = $derived(playText());
  let summary = $state.raw<Summary>();
  let showing = $state<'report' | 'replay'>();
  const winner = $derived(summary?.outcome.winner);
  const outcome = $derived(winner === null ? 'draw' : winner ? 'loss' : 'win');
  const verdict = $derived(impartial && winner ? 'win' : outcome);
  const title = $derived(heading ?? text.outcome[verdict]);

  function finish(ended: Summary): void {
    summary = ended;
    onfinish(ended.outcome.winner);
    playSound((band) => {
      band.drum({ delay: 0.25 });
      TUNES[verdict].forEach((note, i) => band.pluck(note, { delay: 0.4 + i * 0.14 }));
    });
  }
</script>

<div hidden={showing === 'replay'}>
  <FightScreen {placements} {arena} {names} onfinish={finish} {onleave} />
</div>

{#if showing === 'replay'}
  <ReplayScreen {placements} {arena} {names} onclose={() => (showing = undefined)} />
{:else if summary}
  <Dialog {title} hideTitle {onclose}>
    <div class={['result', { covered: showing }]} data-testid="result" data-outcome={outcome}>
      <div class="stack news">
        <ResultSeal
          seal={text.brush[verdict]}
          {title}
          {winner}
          units={paraded ? [] : placements.filter(({ side }) => side === (verdict === 'loss' ? 0 : winner))}
          glad={verdict === 'win'}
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
          {#each links as battle (battle.kind)}<ShareBattle {battle} />{/each}
        </div>
      </div>
    </div>
  </Dialog>
  {#if showing === 'report'}
    <Dialog title={text.report} wide onclose={() => (showing = undefined)}>
      <FightReport {summary} {names} />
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
