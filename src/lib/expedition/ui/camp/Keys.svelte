<!-- @component The keyboard's shortcuts, and their list where there is a keyboard and room for it. -->
<script lang="ts">
  import { playText as battleText } from '$lib/i18n/battle-play';
  import { dayText } from '$lib/i18n/expedition-day';
  import { menuText } from '$lib/i18n/menu';
  import { talkText } from '$lib/i18n/merge-talk';
  import { piecesText } from '$lib/i18n/pieces';
  import { runShortcut } from '$lib/ui/keyboard';
  import KeyList from '$lib/ui/KeyList.svelte';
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
    M: [menuText().title, onmenu],
  });

  function sendHome(): void {
    const focused = document.querySelector<HTMLElement>('[data-cell]:focus-visible');
    const cell = aim.picked ?? (focused ? Number(focused.dataset.cell) : aim.cell);
    if (cell !== undefined && store.run!.camp[cell]) store.play({ type: 'sendHome', cell });
  }

  const acts = $derived(Object.fromEntries(Object.entries(commands).map(([key, [, act]]) => [key, act])));
  const listed = $derived([
    ['← ↑ ↓ →', menuText().move],
    ['Enter', menuText().place],
    ...Object.entries(commands).map(([key, [label]]) => [key, label]),
  ]);
</script>

<svelte:window
  onkeydown={(event) => runShortcut(event, { ...acts, Escape: () => (aim.picked = undefined) })}
/>

<div><KeyList keys={listed} /></div>

<style>
  div {
    display: none;
    grid-column: 1 / -1;
  }

  @container panel (min-height: 440px) {
    div {
      --keys: flex;
      display: block;
      margin-top: var(--space-3);
    }
  }
</style>
