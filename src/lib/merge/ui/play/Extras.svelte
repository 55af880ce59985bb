<!-- @component All that the first tap can do without: the lesser panels, talk, sound, shortcuts and dialogs. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Hints } from '../../controller/hints.svelte';
  import type { Happening, Session } from '../../controller/session.svelte';
  import type { Game } from '../../rules';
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
    session: Session;
    game: Game;
    latest?: Happening;
    /** Cleared once it has been carried out. */
    command?: Command;
    /** The cell that a lesson or a hint is about. */
    pointed?: number;
  }
  let { session, game, latest, command = $bindable(), pointed = $bindable() }: Props = $props();

  /** Time to see the last move land before the result covers it. */
  const RESULT_PAUSE_MS = 600;

  const hints = $derived(new Hints(session));
  const over = $derived(game.over);
  let dialog = $state<Command>();
  const onclose = (): void => (dialog = undefined);

  function carryOut(asked: Command): void {
    if (asked === 'undo') session.undo();
    else if (asked === 'hint') void hints.ask();
    else if (asked === 'shop' && (over || !session.hasShop)) session.refuse(over ? 'over' : 'noShop');
    else if (asked === 'restart' && over) session.restart();
    else dialog = asked;
  }

  $effect(() => {
    const asked = command;
    if (!asked) return;
    command = undefined;
    untrack(() => carryOut(asked));
  });

  $effect(() => {
    const happening = latest;
    if (happening) untrack(() => [sound, narrate].forEach((tell) => tell(happening, game)));
  });

  $effect(() => {
    if (!over) return;
    const last = untrack(() => latest);
    const wait = last?.kind === 'moved' ? beatsOf(last.events).at(-1)![1] + RESULT_PAUSE_MS : 0;
    const timer = setTimeout(() => (dialog = 'result'), wait);
    return () => {
      clearTimeout(timer);
      if (dialog === 'result') onclose();
    };
  });

  $effect(() => () => hints.cancel());

  function restart(): void {
    onclose();
    session.restart();
  }
</script>

<Goal table={session.table} {game} />
<Ladder hand={game.hand} />
<Talk {session} {game} {latest} advice={hints.advice} bind:pointed />
<Tools {session} {game} oncommand={carryOut} />
<Keys {session} {game} oncommand={carryOut} />
<FirstSeal {latest} />

{#if dialog === 'menu'}
  <Menu teaches={session.table.kind === 'own'} {onclose} />
{:else if dialog === 'restart'}
  <Restart {game} kind={session.table.kind} onconfirm={restart} oncancel={onclose} />
{:else if dialog === 'shop'}
  <Shop {session} {game} {onclose} />
{:else if dialog === 'result' && over}
  <Result table={session.table} {game} onagain={restart} {onclose} />
{/if}
