<!-- @component One puzzle in play, on the merge game's own board. Give each puzzle a new one. -->
<script lang="ts">
  import { menuText } from '$lib/i18n/menu';
  import { playText } from '$lib/i18n/merge-play';
  import { talkText } from '$lib/i18n/merge-talk';
  import { puzzlesText } from '$lib/i18n/puzzles';
  import { address } from '$lib/platform/address';
  import { arrivedAfresh } from '$lib/platform/navigation.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Fireworks from '$lib/ui/Fireworks.svelte';
  import GameMenu from '$lib/ui/GameMenu.svelte';
  import bookIcon from '$lib/ui/icons/book.svg?raw';
  import broom from '$lib/ui/icons/broom.svg?raw';
  import helpIcon from '$lib/ui/icons/help.svg?raw';
  import lamp from '$lib/ui/icons/lamp.svg?raw';
  import PlayScreen from '$lib/ui/PlayScreen.svelte';
  import Seal from '$lib/ui/Seal.svelte';
  import ShareButton from '$lib/ui/ShareButton.svelte';
  import Tool from '$lib/ui/Tool.svelte';
  import { onMount, untrack } from 'svelte';
  import { Hints } from '../../controller/hints.svelte';
  import { PuzzleStore } from '../../controller/puzzle-store.svelte';
  import { bookOf, type Puzzle } from '../../puzzles';
  import { gridOf, rulesetOf } from '../../rules';
  import type { Command } from '../play/commands';
  import Field from '../play/Field.svelte';
  import Keys from '../play/Keys.svelte';
  import { narrate } from '../play/narration';
  import PayOff from '../play/PayOff.svelte';
  import { sound } from '../play/sounds';
  import { bookAddress, puzzleAddress } from './addresses';
  import CatSteps from './CatSteps.svelte';
  import hourglass from './hourglass.svg?raw';
  import './layout.css';
  import PuzzleHeader from './PuzzleHeader.svelte';
  import PuzzleTalk from './PuzzleTalk.svelte';
  import Queue from './Queue.svelte';
  import Solved from './Solved.svelte';

  let { puzzle }: { puzzle: Puzzle } = $props();

  const store = new PuzzleStore(untrack(() => puzzle));
  const hints = new Hints(store);
  const text = $derived(puzzlesText());
  const { game, latest } = $derived(store);
  const rules = $derived(rulesetOf(game));
  const { columns, rows } = $derived(gridOf(rules));
  const solved = $derived(game.over === 'solved');
  const waiting = $derived(!store.undoable);
  const advice = $derived(hints.advice);
  const pointed = $derived(
    typeof advice === 'object' && advice.reason === 'solves' ? advice.cell : undefined,
  );
  const book = $derived(bookAddress(bookOf(puzzle).id));
  const howToPlay = address('/merge/rules/');
  let showingMenu = $state(false);

  function oncommand(command: Command): void {
    if (command === 'menu') showingMenu = true;
    else if (command === 'hint') void hints.ask();
    else if (command === 'undo' || command === 'restart') store[command]();
  }

  onMount(() => {
    // A finished board waits for a reload or Back. Choosing the puzzle again asks to play it.
    if (game.over && arrivedAfresh()) store.restart();
    return () => hints.cancel();
  });

  $effect(() => void (advice !== 'thinking' && hints.standBy()));

  $effect(() => {
    const update = latest;
    if (update) untrack(() => (sound(update), narrate(update, game)));
  });
</script>

{#snippet share()}
  <ShareButton
    link={() => ({ address: puzzleAddress(puzzle.id), text: text.invitation(text.names[puzzle.id]) })}
  />
{/snippet}

{#snippet more()}
  {@render share()}
  <Button icon={bookIcon} href={book}>{text.toBooks}</Button>
  <Button icon={helpIcon} href={howToPlay}>{menuText().rules}</Button>
{/snippet}

<PlayScreen title={text.brush.title} tune="village">
  <div class="puzzle" data-tall style:--across={columns} style:--down={rows}>
    <PuzzleHeader {puzzle} steps={game.steps} onmenu={() => oncommand('menu')} />
    <div class="table">
      <div class="mat">
        <Field {store} {rules} {game} {pointed} covered={solved}><CatSteps {game} /></Field>
        <PayOff {latest} />
        {#if solved}
          {#if latest?.kind === 'moved'}<Fireworks bursts={puzzle.par + 1} />{/if}
          <span class="stamp" aria-hidden="true"><Seal text={text.brush.solved} /></span>
        {/if}
      </div>
    </div>
    <div class="controls">
      {#if solved}
        <Solved {store} {more} />
      {:else}
        <Queue {game} />
        <PuzzleTalk {store} {advice} {pointed} />
        <div class="actions">
          <Tool command="undo" drawing={broom} label={talkText().tools.undo} {waiting} {oncommand} />
          <Tool command="hint" drawing={lamp} label={talkText().tools.hint} {oncommand} />
          <Tool command="restart" drawing={hourglass} label={playText().restart} {waiting} {oncommand} />
        </div>
      {/if}
    </div>
    <Keys {store} {game} hinted={pointed} {oncommand} />
  </div>
  {#if showingMenu}
    <GameMenu
      rules={howToPlay}
      leave={{ href: book }}
      onclose={() => (showingMenu = false)}
      children={share}
    />
  {/if}
</PlayScreen>
