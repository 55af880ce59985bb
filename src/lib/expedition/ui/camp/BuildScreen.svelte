<!-- @component A day's build: the camp and the foe on the floor where they will fight, and the bench below. -->
<script lang="ts">
  import BattleLayout from '$lib/battle/ui/arena/BattleLayout.svelte';
  import { playText } from '$lib/i18n/battle-play';
  import { dayText } from '$lib/i18n/expedition-day';
  import { talkText } from '$lib/i18n/merge-talk';
  import { announce } from '$lib/ui/announcer.svelte';
  import Button from '$lib/ui/Button.svelte';
  import broom from '$lib/ui/icons/broom.svg?raw';
  import lamp from '$lib/ui/icons/lamp.svg?raw';
  import StatusLine from '$lib/ui/StatusLine.svelte';
  import Tool from '$lib/ui/Tool.svelte';
  import { untrack, type ComponentProps } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { Hints } from '../../controller/hints.svelte';
  import { lessons } from '../../controller/parts';
  import type { RunStore } from '../../controller/run-store.svelte';
  import { setupOf } from '../../rules';
  import { pieceName } from '../names';
  import { start } from '../play/start.svelte';
  import { Aim } from './aim.svelte';
  import { eventsOf } from './beats';
  import Bench from './Bench.svelte';
  import './camp.css';
  import CampStage from './CampStage.svelte';
  import DayBar from './DayBar.svelte';
  import FoeBanners from './FoeBanners.svelte';
  import Keys from './Keys.svelte';
  import type { Sheet } from './Sheets.svelte';
  import { gatheringOf, learnFrom, lessonFor, pointedBy } from './teaching';
  import { hintLine, newsLine, previewLine, promptLine, unitLine } from './words';

  const { store: given, onmenu }: { store: RunStore; onmenu: () => void } = $props();

  const store = untrack(() => given);
  const aim = new Aim(store);
  /** A phone on its side has no room for the foes' banners over the floor. */
  const isLow = new MediaQuery('(orientation: landscape) and (min-width: 500px) and (max-height: 479px)');
  const hints = new Hints(store);
  const { ruleset } = setupOf(store.run!);
  const run = $derived(store.run!);
  const latest = $derived(store.latest);
  const news = $derived(newsLine(run, eventsOf(latest)));
  /** It waits while there is news, unless this step is its last chance. */
  const lesson = $derived.by(() => {
    const due = lessonFor(run);
    return !news || run.steps === 0 || typeof due?.pointed[0] === 'number' ? due : undefined;
  });
  const gathering = $derived(news ? undefined : gatheringOf(run));
  const pointed = $derived.by(() => {
    if (hints.advice) return pointedBy(hints.advice);
    return lesson?.pointed ?? (gathering ? [gathering.from, gathering.to] : []);
  });
  const hasSteps = $derived(run.steps > 0);
  let sheet = $state<Sheet | undefined>(
    eventsOf(store.latest).some(({ type }) => type === 'gift') ? 'gift' : undefined,
  );
  /** The update whose line has given way to a hint. */
  let overtaken = $state.raw<object>();

  let lessonShown: string | undefined;
  let reactedTo: object | undefined;

  const status = $derived.by((): ComponentProps<typeof StatusLine> => {
    const preview = aim.preview && previewLine(run, aim.preview);
    if (preview) return { text: preview };
    if (aim.picked !== undefined) return { text: unitLine(run, run.camp[aim.picked]!) };
    if (latest?.kind === 'refused' && latest !== overtaken)
      return { text: dayText().refusals[latest.reason] ?? dayText().refused, kind: 'refusal' };
    if (hints.advice) return { text: hintLine(run, hints.advice) };
    if (lesson) return { text: lesson.line, kind: 'lesson' };
    if (store.mode === 'daily' && run.moves.length === 0) return { text: dayText().prompt.daily };
    if (gathering) return { text: dayText().prompt.gather(pieceName(run, run.camp[gathering.from]!)) };
    return { text: news ?? promptLine(run) };
  });

  $effect(() => {
    const update = latest;
    if (update && update !== reactedTo) untrack(() => react(update));
    lessonShown = lesson?.id;
  });

  function react(update: NonNullable<typeof latest>): void {
    reactedTo = update;
    // The charms' board has its own sounds.
    if (sheet !== 'charms') start.late?.sound(update);
    if (update.kind !== 'moved' || update.before.phase !== 'build') return;
    learnFrom(update.events, lessonShown);
    const [step] = update.events;
    if (step?.type === 'placed' || step?.type === 'moved')
      announce(dayText().news.placed(pieceName(run, step.unit), pieceName(run, run.hand), run.steps));
  }

  function hint(): void {
    aim.picked = undefined;
    overtaken = latest;
    void hints.ask();
  }

  function fight(isSure = false): void {
    if (hasSteps && !isSure && run.camp.some(Boolean)) return void (sheet = 'early');
    if (!store.play({ type: 'fight' })) return;
    learnFrom([], lessonShown);
    lessons.learn('fight');
  }

  const undo = (): void => void store.play({ type: 'undo' });
  const onlook = (): void => onsheet('foe');
  const onsheet = (opened: Sheet): void => void (sheet = opened);
</script>

{#snippet banners()}<FoeBanners {store} isPointed={pointed.includes('foes')} {onlook} />{/snippet}

<BattleLayout {ruleset}>
  {#snippet bar()}<DayBar {run} {pointed} {onmenu} {onsheet} />{/snippet}
  {#snippet stage()}<CampStage
      {store}
      {aim}
      {pointed}
      {onlook}
      banners={isLow.current ? undefined : banners}
    />{/snippet}
  {#snippet panel()}
    {#if isLow.current}{@render banners()}{/if}
    <div class="panel" data-tall>
      <div class="line"><StatusLine {...status} onskip={lessons.skip} /></div>
      <div class="bench"><Bench {store} {aim} {pointed} onbag={() => (sheet = 'bag')} /></div>
      <div class="undo">
        <Tool
          narrow
          command="undo"
          drawing={broom}
          label={talkText().tools.undo}
          waiting={!run.undo}
          oncommand={undo}
        />
      </div>
      <div class="hint">
        <Tool narrow command="hint" drawing={lamp} label={talkText().tools.hint} oncommand={hint} />
      </div>
      <Button
        class={['fight', { pointed: pointed.includes('fight') }]}
        look={hasSteps ? 'plain' : 'primary'}
        data-testid="fight"
        onclick={() => fight()}
      >
        {playText().fight}
      </Button>
      <Keys {store} {aim} onhint={hint} onfight={fight} {onmenu} />
    </div>
  {/snippet}
</BattleLayout>

{#if sheet && start.late}<start.late.Sheets
    {store}
    {sheet}
    hint={hints.advice && pointed.includes('charms') ? hintLine(run, hints.advice) : undefined}
    onfight={() => fight(true)}
    onclose={() => (sheet = undefined)}
  />{/if}

<style>
  .panel {
    display: grid;
    flex: 1;
    grid-template:
      'line line line hint' 44px
      'bench undo fight fight' 54px / minmax(0, 1fr) auto minmax(16px, 10cqw) auto;
    gap: 2px 3px;
    align-content: space-evenly;
    align-items: center;
  }

  .line {
    grid-area: line;
  }

  .bench {
    --bench: 54px;
    grid-area: bench;
    min-width: 0;
  }

  .undo {
    grid-area: undo;
  }

  .hint {
    grid-area: hint;
  }

  .panel > :global(.fight) {
    grid-area: fight;
    min-height: 50px;
    padding-inline: 0;
    font-size: 18px;
  }

  @container panel (min-height: 164px) {
    .panel {
      grid-template:
        'line line line' auto
        'bench bench bench' auto
        'undo hint fight' auto
        / auto auto minmax(0, 1fr);
      gap: 0 var(--space-2);
    }

    .bench {
      --bench: 66px;
    }
  }

  @container panel (min-height: 230px) {
    .panel {
      row-gap: clamp(2px, 10cqh - 22px, 20px);
      align-content: center;
    }

    .bench {
      --bench: clamp(66px, 21cqw, 84px);
    }
  }
</style>
