<!-- @component The keyboard's shortcuts, and their list where there is a keyboard and room for it. -->
<script lang="ts">
  import { menuText } from '$lib/i18n/menu';
  import { talkText } from '$lib/i18n/merge-talk';
  import { piecesText } from '$lib/i18n/pieces';
  import { runShortcut } from '$lib/ui/keyboard';
  import KeyList from '$lib/ui/KeyList.svelte';
  import type { BoardStore } from '../../controller/game-store.svelte';
  import { modeOf, rulesetOf, type Game } from '../../rules';
  import { KEYS, type Command } from './commands';

  interface Props {
    store: BoardStore;
    game: Game;
    /** The cell that a hint has ringed. */
    hinted?: number;
    oncommand: (command: Command) => void;
  }
  let { store, game, hinted, oncommand }: Props = $props();

  const COMMANDS = ['undo', 'hint', 'shop', 'menu'] as const;

  const mode = $derived(modeOf(rulesetOf(game), game.mode));
  const offered = $derived({
    undo: mode.undo,
    hint: mode.hints,
    shop: store.hasShop,
    menu: true,
  });
  const listed = $derived([
    [KEYS.move, menuText().move],
    [KEYS.place, menuText().place],
    [KEYS.plate, piecesText().plate],
    ...COMMANDS.filter((name) => offered[name]).map((name) => [
      KEYS[name],
      name === 'menu' ? menuText().title : talkText().tools[name],
    ]),
  ]);

  const commands = Object.fromEntries(COMMANDS.map((name) => [KEYS[name], () => oncommand(name)]));

  // The keyboard's cursor goes to a hint, so that Enter plays it.
  $effect(() => {
    const cells = document.querySelector('[data-cell]:focus-visible')?.parentElement;
    if (hinted !== undefined) cells?.querySelector<HTMLElement>(`[data-cell="${hinted}"]`)?.focus();
  });
</script>

<svelte:window onkeydown={(event) => runShortcut(event, commands)} />

<div><KeyList keys={listed} /></div>

<style>
  div {
    display: none;
    grid-area: keys;
    align-self: center;
  }

  @container screen (min-aspect-ratio: 6/5) and (min-height: 600px) {
    div {
      --keys: flex;
      display: block;
    }
  }
</style>
