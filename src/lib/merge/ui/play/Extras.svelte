<!-- @component All that the first tap can do without: buttons, talk, pay-offs, sound, shortcuts, dialogs and the result. -->
<script lang="ts">
  import { menuText } from '$lib/i18n/menu';
  import { playText } from '$lib/i18n/merge-play';
  import { afterPaint } from '$lib/platform/defer.svelte';
  import Button from '$lib/ui/Button.svelte';
  import menuIcon from '$lib/ui/icons/menu.svg?raw';
  import restartIcon from '$lib/ui/icons/restart.svg?raw';
  import { untrack } from 'svelte';
  import type { FinishedGame, GameStore } from '../../controller/game-store.svelte';
  import { Hints } from '../../controller/hints.svelte';
  import { learnFrom } from '../../controller/tips';
  import type { Game } from '../../rules';
  import { openView, type View } from '../addresses';
  import { beatsOf } from '../board/beats';
  import Aim from './Aim.svelte';
  import Aims from './Aims.svelte';
  import type { Command } from './commands';
  import Goal from './Goal.svelte';
  import Keys from './Keys.svelte';
  import Ladder from './Ladder.svelte';
  import Menu from './Menu.svelte';
  import { narrate, statesChallenge } from './narration';
  import PayOff from './PayOff.svelte';
  import Restart from './Restart.svelte';
  import Result from './Result.svelte';
  import Shop from './Shop.svelte';
  import { sound, soundFinale } from './sounds';
  import Talk from './Talk.svelte';
  import Tools from './Tools.svelte';

  interface Props {
    store: GameStore;
    game: Game;
    view: View;
    /** What `view` shows, unless that is the board. */
    result?: FinishedGame;
    /** The cell that a tip or a hint is about. */
    pointed?: number;
  }
  let { store, game, view, result, pointed = $bindable() }: Props = $props();

  /** Time to see the last move land before the finale begins. */
  const RESULT_PAUSE_MS = 600;

  const hints = $derived(new Hints(store));
  const over = $derived(store.game?.over);
  const latest = $derived(store.latest);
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
    const update = latest;
    if (!update) return;
    untrack(() => {
      const after = store.game!;
      if (update.kind === 'moved' && !statesChallenge(store.kind, update.before)) learnFrom(store, update);
      afterPaint(() => {
        sound(update);
        narrate(update, after);
      });
    });
  });

  // Only the move that ends the game opens its result. Doing so on Back would leave no way back, and no Forward.
  $effect(() => {
    const last = over && untrack(() => latest);
    if (!last || last.kind !== 'moved') return;
    const begin = (): void => {
      openView('result');
      soundFinale();
    };
    resultTimer = setTimeout(begin, beatsOf(last.events).at(-1)![1] + RESULT_PAUSE_MS);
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

<Goal
  {game}
  kind={(result ?? store).kind}
  toBeat={(result ?? store).toBeat}
  latest={result ? undefined : latest}
  wide={!!result}
/>
<PayOff {latest} />
{#if result}
  <Result {store} {result} reviewing={view === 'review'} />
{:else}
  <Talk {store} {game} advice={hints.advice} bind:pointed />
  <Ladder {game} />
  <Tools {store} {game} oncommand={carryOut} />
  <div class="nav">
    <Button icon={menuIcon} aria-label={menuText().title} onclick={() => carryOut('menu')} />
    <Button icon={restartIcon} aria-label={playText().restart} onclick={() => carryOut('restart')} />
  </div>
  {#if store.kind === 'own'}
    <Aim {game} />
    <Aims {game} />
  {/if}
  <Keys {store} {game} hinted={hints.advice ? pointed : undefined} oncommand={carryOut} />
{/if}

{#if dialog === 'menu'}
  <Menu {store} {game} {onclose} />
{:else if dialog === 'restart'}
  <Restart {game} kind={store.kind} onconfirm={restart} oncancel={onclose} />
{:else if dialog === 'shop'}
  <Shop {store} {game} {onclose} />
{/if}

<style>
  .nav {
    display: flex;
    grid-area: nav;
    gap: 6px;
    align-items: center;
    animation: fade-in var(--beat);
  }
</style>
