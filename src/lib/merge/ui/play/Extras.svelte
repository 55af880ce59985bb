<!-- @component All that the first tap can do without: the lesser panels, talk, sound, shortcuts and dialogs. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { GameStore } from '../../controller/game-store.svelte';
  import { Hints } from '../../controller/hints.svelte';
  import { learnFrom } from '../../controller/tips';
  import type { Game } from '../../rules';
  import { openView, type View } from '../addresses';
  import { beatsOf } from '../board/beats';
  import type { Command } from './commands';
  import FirstSeal from './FirstSeal.svelte';
  import Goal from './Goal.svelte';
  import Keys from './Keys.svelte';
  import Ladder from './Ladder.svelte';
  import Menu from './Menu.svelte';
  import { narrate } from './narration';
  import Restart from './Restart.svelte';
  import Result from './Result.svelte';
  import Shop from './Shop.svelte';
  import { sound } from './sounds';
  import Talk from './Talk.svelte';
  import Tools from './Tools.svelte';

  interface Props {
    store: GameStore;
    game: Game;
    view: View;
    /** Cleared once it has been carried out. */
    command?: Command;
    /** The cell that a tip or a hint is about. */
    pointed?: number;
  }
  let { store, game, view, command = $bindable(), pointed = $bindable() }: Props = $props();

  /** Time to see the last move land before the result covers it. */
  const RESULT_PAUSE_MS = 600;

  const hints = $derived(new Hints(store));
  const over = $derived(game.over);
  const latest = $derived(store.latest);
  const result = $derived(view === 'board' ? undefined : store.lastResult);
  let dialog = $state<Command>();
  let resultTimer: ReturnType<typeof setTimeout> | undefined;
  const onclose = (): void => (dialog = undefined);

  function carryOut(asked: Command): void {
    if (asked === 'undo') store.undo();
    else if (asked === 'hint') void hints.ask();
    else if (asked === 'result') openView('result');
    else if (asked === 'shop' && (over || !store.hasShop)) store.refuse(over ? 'over' : 'noShop');
    else if (asked === 'restart' && over) store.restart();
    else dialog = asked;
  }

  $effect(() => {
    const asked = command;
    if (!asked) return;
    command = undefined;
    untrack(() => carryOut(asked));
  });

  $effect(() => {
    const update = latest;
    if (!update) return;
    untrack(() => {
      sound(update);
      narrate(update, game);
      if (update.kind === 'moved') learnFrom(store, update);
    });
  });

  // Only the move that ends the game opens its result. Doing so on Back would leave no way back, and no Forward.
  $effect(() => {
    const last = over && untrack(() => latest);
    if (!last || last.kind !== 'moved') return;
    resultTimer = setTimeout(openView, beatsOf(last.events).at(-1)![1] + RESULT_PAUSE_MS, 'result');
    return () => clearTimeout(resultTimer);
  });

  $effect(() => {
    if (view === 'board') return;
    clearTimeout(resultTimer);
    onclose();
  });

  $effect(() => () => hints.cancel());

  function restart(): void {
    onclose();
    store.restart();
  }
</script>

<Goal {store} {game} />
<Ladder {game} />
<Talk {store} {game} advice={hints.advice} bind:pointed />
<Tools {store} {game} oncommand={carryOut} />
<Keys {store} {game} oncommand={carryOut} />
<FirstSeal {latest} />

{#if result}
  <Result {store} {result} reviewing={view === 'review'} />
{:else if dialog === 'menu'}
  <Menu {store} {game} {onclose} />
{:else if dialog === 'restart'}
  <Restart {game} kind={store.kind} onconfirm={restart} oncancel={onclose} />
{:else if dialog === 'shop'}
  <Shop {store} {game} {onclose} />
{/if}
