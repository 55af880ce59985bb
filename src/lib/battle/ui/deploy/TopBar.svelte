<!-- @component The top of a screen before a fight: the way back, and its name on a signboard, which opens a menu. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { playText } from '$lib/i18n/battle-play';
  import { menuText } from '$lib/i18n/menu';
  import Button from '$lib/ui/Button.svelte';
  import Drawing from '$lib/ui/Drawing.svelte';
  import GameMenu from '$lib/ui/GameMenu.svelte';
  import backIcon from '$lib/ui/icons/back.svg?raw';
  import menuIcon from '$lib/ui/icons/menu.svg?raw';
  import undoIcon from '$lib/ui/icons/undo.svg?raw';
  import { runShortcut } from '$lib/ui/keyboard';
  import type { Snippet } from 'svelte';
  import { lessons } from '../../controller/parts';
  import type { Ruleset } from '../../rules/engine';
  import { helpAddress } from '../addresses';

  interface Props {
    title: string;
    ruleset: Ruleset;
    /** The address of this battle's last result, if it has one. */
    lastResult?: string;
    onback: () => void;
    /** Brings back a cleared army, if there is one. */
    onunclear?: () => void;
    /** A small line under the title. */
    caption?: Snippet;
    /** Heads the menu. */
    briefing?: Snippet<[brief?: boolean]>;
    children?: Snippet;
  }
  let { title, ruleset, lastResult, onback, onunclear, caption, briefing, children }: Props = $props();

  let open = $state(false);
  const onclose = (): void => void (open = false);
</script>

<svelte:window onkeydown={(event) => runShortcut(event, { M: () => (open = true) })} />

<header>
  <Button icon={backIcon} aria-label={appText().back} onclick={onback} />
  <button
    class="signboard"
    data-testid="menu"
    title={menuText().title}
    aria-haspopup="dialog"
    onclick={() => (open = true)}
  >
    <b><Drawing svg={menuIcon} size="14px" />{title}</b>
    {@render caption?.()}
  </button>
  {@render children?.()}
</header>

{#if open}
  <GameMenu
    {title}
    rules={helpAddress(ruleset)}
    {lastResult}
    leave={{ onclick: onback }}
    ontips={lessons.replay}
    head={briefing}
    {onclose}
  >
    {#if onunclear}
      <Button icon={undoIcon} onclick={() => (onunclear(), onclose())}>{playText().unclear}</Button>
    {/if}
  </GameMenu>
{/if}

<style>
  header {
    display: flex;
    flex: 1;
    gap: var(--space-1);
    align-items: center;
  }

  button {
    display: grid;
    flex: 1;
    place-content: center;
    height: var(--touch);
    padding: 0 2px 3px;
    line-height: 1.1;
  }

  b {
    display: flex;
    gap: 0.3em;
    align-items: center;
    justify-content: center;
    font-size: clamp(13px, 4cqw, 16px);
  }
</style>
