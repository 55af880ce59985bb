<script lang="ts" module>
  import type { View } from '../addresses';

  /** How the player came to a view: by a link in the app, from outside it, or by Back, Forward or a reload. */
  export interface Arrival {
    view: View;
    by: 'choice' | 'outside' | 'return';
  }
</script>

<!-- @component The game screen. With no `store` it is an empty meadow, while a guest's or a land's code arrives. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { playText } from '$lib/i18n/merge-play';
  import { loadWhen } from '$lib/platform/defer.svelte';
  import { save } from '$lib/save/save.svelte';
  import Button from '$lib/ui/Button.svelte';
  import PlayScreen from '$lib/ui/PlayScreen.svelte';
  import { untrack } from 'svelte';
  import { rulesetFor } from '../../content';
  import type { GameStore } from '../../controller/game-store.svelte';
  import { placeOf } from '../../controller/places';
  import { gridOf, rulesetOf } from '../../rules';
  import { MAIN_MODE, openView } from '../addresses';
  import Field from './Field.svelte';
  import Header from './Header.svelte';
  import './layout.css';

  interface Props {
    store?: GameStore;
    arrival?: Arrival;
    /** Some of the screen's code could not be fetched. */
    broken?: boolean;
  }
  let { store, arrival, broken }: Props = $props();

  const view = $derived(arrival?.view ?? 'board');
  const result = $derived(view === 'board' ? undefined : store?.lastResult);
  /** A result shows its own board, even if another game has begun since. */
  const stored = $derived(result?.game ?? store?.game ?? undefined);
  const wanted = $derived(stored && placeOf(stored));
  const places = loadWhen(
    () => wanted,
    () => import('../lands'),
  );
  const lands = $derived(wanted ? places.value : undefined);
  const place = $derived(lands && wanted);
  // A land waits for its pieces. The meadow plays at once, whatever its look.
  const game = $derived(stored && (lands || !rulesetOf(stored).land) ? stored : undefined);
  const rules = $derived(stored ? rulesetOf(stored) : rulesetFor(MAIN_MODE));
  const grid = $derived(gridOf(rules));
  const missing = $derived(!store?.game);

  let pointed = $state<number>();
  const late = loadWhen(
    () => !missing,
    () => import('./late'),
  );

  function arrive(store: GameStore, { view, by }: Arrival): void {
    if (view !== 'board') return;
    // The address of a position is that position: only coming back to it resumes it.
    if (store.kind === 'practice' && by !== 'return' && store.game?.log) store.restart();
    store.open(by === 'choice');
    if (by !== 'return' && store.game?.over) openView('result', { replace: true });
  }

  $effect(() => {
    const [opened, how] = [store, arrival];
    if (opened && how && save.ready) untrack(() => arrive(opened, how));
  });

  // Erasing progress in another tab takes the game and its result away.
  $effect(() => {
    if (missing && store && save.ready) untrack(() => store.open());
  });
  $effect(() => {
    if (view !== 'board' && store && save.ready && !store.lastResult)
      untrack(() => openView('board', { replace: true }));
  });
</script>

<svelte:document onvisibilitychange={() => game && !game.over && store?.open()} />

<PlayScreen title={appText().brush.merge} tune={lands?.PLACES[place!].tune ?? 'village'}>
  {#if lands}<lands.Backdrop place={place!} />{/if}
  <div class={['village', { ended: result }]} style:--shape={grid.columns / grid.rows}>
    <Header {game} late={late.value} />
    <Field {store} {rules} {game} {pointed} {place} {lands} covered={view !== 'board'} />
    {#if store && game && late.value}
      {#key store}<late.value.Extras {store} {game} {view} {result} bind:pointed />{/key}
    {:else if broken || late.failed || places.failed}
      <Button class="talk" onclick={() => location.reload()}>{playText().notLoaded}</Button>
    {/if}
  </div>
</PlayScreen>
