<!-- @component The keyboard's shortcuts, and their list where there is a keyboard and room for it. -->
<script lang="ts">
  import { playText } from '$lib/i18n/merge-play';
  import { talkText } from '$lib/i18n/merge-talk';
  import { piecesText } from '$lib/i18n/pieces';
  import { keyOf } from '$lib/ui/keyboard';
  import type { BoardStore } from '../../controller/game-store.svelte';
  import { modeOf, rulesetOf, type Game } from '../../rules';
  import { KEYS, type Command } from './commands';

  let { store, game, oncommand }: { store: BoardStore; game: Game; oncommand: (command: Command) => void } =
    $props();

  const COMMANDS = ['undo', 'hint', 'shop', 'menu'] as const;

  const mode = $derived(modeOf(rulesetOf(game), game.mode));
  const offered = $derived({
    undo: mode.undo,
    hint: mode.hints,
    shop: store.hasShop,
    menu: true,
  });
  const listed = $derived([
    [KEYS.move, talkText().menu.move],
    [KEYS.place, talkText().menu.place],
    [KEYS.plate, piecesText().plate],
    ...COMMANDS.filter((name) => offered[name]).map((name) => [
      KEYS[name],
      name === 'menu' ? playText().menu : talkText().tools[name],
    ]),
  ]);

  function onkeydown(event: KeyboardEvent): void {
    const key = keyOf(event);
    const asked =
      event.ctrlKey || event.metaKey ? key === 'Z' && 'undo' : COMMANDS.find((name) => KEYS[name] === key);
    if (!asked || event.altKey || event.repeat) return;
    event.preventDefault();
    oncommand(asked);
  }
</script>

<svelte:window {onkeydown} />

<ul class="scroll" aria-label={talkText().menu.keys}>
  {#each listed as [key, action] (key)}
    <li><kbd>{key}</kbd> {action}</li>
  {/each}
</ul>

<style>
  ul {
    display: none;
    flex-wrap: wrap;
    grid-area: keys;
    gap: 6px var(--space-3);
    align-self: center;
    padding: var(--space-3);
    font-size: 13px;
  }

  li {
    flex: 1 0 40%;
  }

  li:first-child {
    flex-basis: 100%;
  }

  kbd {
    display: inline-block;
    min-width: 22px;
    padding: 0 var(--space-1);
    border: solid var(--text-soft);
    border-width: 1px 1px 2px;
    border-radius: 5px;
    font: inherit;
    font-weight: 700;
    text-align: center;
  }

  @media (any-hover: hover) {
    @container screen (min-aspect-ratio: 6/5) and (min-height: 600px) {
      ul {
        display: flex;
      }
    }
  }
</style>
