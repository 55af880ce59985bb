<!-- @component The keyboard's shortcuts, and their list where there is a keyboard and room for it. -->
<script lang="ts">
  import { playText as battleText } from '$lib/i18n/battle-play';
  import { dayText } from '$lib/i18n/expedition-day';
  import { playText } from '$lib/i18n/merge-play';
  import { talkText } from '$lib/i18n/merge-talk';
  import { piecesText } from '$lib/i18n/pieces';
  import { keyOf } from '$lib/ui/keyboard';
  import type { RunStore } from '../../controller/run-store.svelte';
  import type { Aim } from './aim.svelte';

  interface Props {
    store: RunStore;
    aim: Aim;
    onhint: () => void;
    onfight: () => void;
    onmenu: () => void;
  }
  const { store, aim, onhint, onfight, onmenu }: Props = $props();

  const commands: Record<string, [label: string, act: () => unknown]> = $derived({
    P: [piecesText().plate, () => store.play({ type: 'plate' })],
    X: [dayText().sendHome, sendHome],
    U: [talkText().tools.undo, () => store.play({ type: 'undo' })],
    H: [talkText().tools.hint, onhint],
    F: [battleText().fight, onfight],
    M: [playText().menu, onmenu],
  });

  function sendHome(): void {
    const cell = aim.picked ?? aim.cell;
    if (cell !== undefined && store.run!.camp[cell]) store.play({ type: 'sendHome', cell });
  }

  function onkeydown(event: KeyboardEvent): void {
    const pressed = keyOf(event);
    if (pressed === 'Escape') aim.picked = undefined;
    const key = event.ctrlKey || event.metaKey ? pressed === 'Z' && 'U' : pressed;
    if (!key || !(key in commands) || event.altKey || event.repeat) return;
    event.preventDefault();
    commands[key][1]();
  }
</script>

<svelte:window {onkeydown} />

<ul class="scroll" aria-label={talkText().menu.keys}>
  <li><kbd>← ↑ ↓ →</kbd> {talkText().menu.move}</li>
  <li><kbd>Enter</kbd> {talkText().menu.place}</li>
  {#each Object.entries(commands) as [key, [label]] (key)}<li><kbd>{key}</kbd> {label}</li>{/each}
</ul>

<style>
  ul {
    display: none;
    grid-column: 1 / -1;
    grid-template-columns: 1fr 1fr;
    gap: 6px var(--space-3);
    margin-top: var(--space-3);
    padding: var(--space-3);
    font-size: 13px;
  }

  kbd {
    display: inline-block;
    min-width: 1.8em;
    padding-inline: 4px;
    border: 1px solid var(--faint);
    border-radius: 5px;
    background: var(--well);
    font: inherit;
    font-weight: 700;
    text-align: center;
  }

  @media (hover: hover) and (pointer: fine) {
    @container panel (min-height: 440px) {
      ul {
        display: grid;
      }
    }
  }
</style>
