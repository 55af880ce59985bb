<!-- @component The game screen. With no `table` it is the empty meadow that the page is prerendered with. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { playText } from '$lib/i18n/merge-play';
  import { loadWhen } from '$lib/platform/load-when.svelte';
  import { save } from '$lib/save/save.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { held } from '$lib/ui/held.svelte';
  import PlayScreen from '$lib/ui/PlayScreen.svelte';
  import { untrack } from 'svelte';
  import { Session } from '../../controller/session.svelte';
  import type { Table } from '../../controller/table';
  import type { Command } from './commands';
  import Field from './Field.svelte';
  import Header from './Header.svelte';
  import './layout.css';

  interface Props {
    table?: Table;
    /** Whether a finished game gives way to a new one. */
    afresh?: boolean;
    /** Some of the screen's code could not be fetched. */
    broken?: boolean;
  }
  let { table, afresh, broken }: Props = $props();

  const session = $derived(table && new Session(table));
  const game = $derived(table?.game ?? undefined);
  const drawn = held(() => game);
  const latest = held(() => session?.latest);
  const missing = $derived(!game);

  /** Waits here until the code that carries it out has loaded. */
  let command = $state<Command>();
  let pointed = $state<number>();
  const extras = loadWhen(
    () => !missing,
    () => import('./Extras.svelte'),
  );

  $effect(() => {
    if (table && save.ready) untrack(() => table.open(afresh));
  });

  $effect(() => {
    // Erasing progress in another tab takes the game away.
    if (missing && save.ready) untrack(() => table?.open());
  });

  const oncommand = (asked: Command): void => void (command = game && asked);
</script>

<svelte:document onvisibilitychange={() => game && !game.over && table?.open()} />

<PlayScreen title={appText().brush.merge} tune="village">
  <div class="village">
    <Header {game} drawn={drawn()} {oncommand} />
    <Field {session} drawn={drawn()} latest={latest()} {pointed} />
    {#if session && game && extras.value}
      {#key session}<extras.value.default
          {session}
          game={drawn() ?? game}
          latest={latest()}
          bind:command
          bind:pointed
        />{/key}
    {:else if broken || extras.failed}
      <Button class="talk" onclick={() => location.reload()}>{playText().notLoaded}</Button>
    {/if}
  </div>
</PlayScreen>
