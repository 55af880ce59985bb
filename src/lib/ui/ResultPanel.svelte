<!--
@component The end of any game. It takes the place of the screen's controls, so the board or stage stays in view and
plays the result itself. It offers one primary action, one other, and "More". Enter presses the primary.
-->
<script lang="ts" module>
  export interface ResultAction {
    label: string;
    icon?: string;
    href?: string;
    onclick?: () => unknown;
    testid?: string;
  }
</script>

<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import Button from './Button.svelte';
  import { deliberatePresses } from './deliberate-press';
  import Dialog from './Dialog.svelte';
  import moreIcon from './icons/more.svg?raw';
  import { claimFocus } from './keyboard';

  interface Props extends HTMLAttributes<HTMLElement> {
    title: string;
    primary: ResultAction;
    other?: ResultAction;
    /** The buttons behind "More". One that stays on this screen may close the list. */
    more: Snippet<[close: () => void]>;
    /** What was won, in a line or two. */
    children?: Snippet;
  }
  let { title, primary, other, more, children, ...attributes }: Props = $props();

  const id = $props.id();
  let showingMore = $state(false);
  const close = (): void => void (showingMore = false);

  const isDeliberate = deliberatePresses(performance.now());
  let ways: HTMLElement;

  function onkeydown(event: KeyboardEvent): void {
    // A control that has the focus keeps its own Enter.
    if (event.key !== 'Enter' || !(event.target as Element).matches('body, h2')) return;
    // A result may wait behind its replay or a dialog.
    if (!isDeliberate(event) || !ways.offsetParent || document.querySelector('dialog[open]')) return;
    // Or the same press would reach whatever takes the focus next.
    event.preventDefault();
    ways.querySelector<HTMLElement>('.primary')!.click();
  }
</script>

<svelte:window {onkeydown} />

{#snippet action({ label, icon, href, onclick, testid }: ResultAction, look: 'primary' | 'plain')}
  <Button {look} {icon} {href} {onclick} data-testid={testid}>{label}</Button>
{/snippet}

<section data-testid="result" aria-labelledby={id} {...attributes}>
  <div class="news scroll">
    <!-- The heading takes the focus, not a button: the key that made the last move may come down again. -->
    <h2 {id} tabindex="-1" {@attach claimFocus}>{title}</h2>
    {@render children?.()}
  </div>
  <div class="ways" bind:this={ways}>
    {@render action(primary, 'primary')}
    {#if other}{@render action(other, 'plain')}{/if}
    <Button icon={moreIcon} data-testid="more" onclick={() => (showingMore = true)}>{appText().more}</Button>
  </div>
</section>

{#if showingMore}
  <Dialog {title} onclose={close}>{@render more(close)}</Dialog>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    align-content: center;
    animation: fade-in var(--slow);
  }

  .news {
    display: grid;
    gap: 2px;
    justify-items: center;
    padding: 6px var(--space-3);
    font-size: 14px;
    line-height: 1.25;
    text-align: center;
  }

  h2 {
    font-size: 19px;
  }

  /* One row where all three fit, and otherwise the primary above the others. */
  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  .ways > :global(.button) {
    flex: 1 1 auto;
    gap: var(--space-1);
    padding-inline: var(--space-2);
  }

  .ways > :global(.primary) {
    flex-grow: 6;
  }
</style>
