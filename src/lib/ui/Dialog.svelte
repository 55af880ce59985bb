<!-- @component A modal dialog, open for as long as it is mounted. Esc, Back and a tap outside call `onclose`. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { useBack } from '$lib/platform/navigation.svelte';
  import { onMount, untrack, type Snippet } from 'svelte';
  import Button from './Button.svelte';
  import closeIcon from './icons/close.svg?raw';
  import TapShield from './TapShield.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    /** A screen reader still hears it. */
    hideTitle?: boolean;
    wide?: boolean;
    /** It has an address of its own, so Back leaves it as it would any screen. */
    screen?: boolean;
    children: Snippet;
  }
  let { title, onclose, hideTitle, wide = false, screen = false, children }: Props = $props();

  const id = $props.id();
  let dialog: HTMLDialogElement;
  let heading: HTMLElement;
  let pressed: EventTarget | null = null;

  if (!untrack(() => screen)) useBack(() => onclose());

  onMount(() => {
    const opener = document.activeElement;
    dialog.showModal();
    heading.focus();
    return () => {
      if (opener instanceof HTMLElement) queueMicrotask(() => opener.focus({ preventScroll: true }));
    };
  });

  function dismiss(event: Event): void {
    event.preventDefault();
    onclose();
  }

  function onkeydown(event: KeyboardEvent): void {
    // A game's shortcuts listen on the window, and must not act behind a dialog.
    event.stopPropagation();
    if (event.key === 'Escape') dismiss(event);
  }
</script>

<dialog
  bind:this={dialog}
  class={{ wide }}
  aria-labelledby={id}
  onpointerdown={(event) => (pressed = event.target)}
  oncancel={dismiss}
  onclose={() => dialog?.isConnected && dialog.showModal()}
  onclick={({ target }) => target === dialog && pressed === dialog && onclose()}
  {onkeydown}
>
  <div class="sheet stack">
    <h2 {id} bind:this={heading} tabindex="-1" class={{ unseen: hideTitle }}>{title}</h2>
    {@render children()}
    <Button class="close" look="quiet" icon={closeIcon} aria-label={appText().close} onclick={onclose} />
  </div>
  <TapShield />
</dialog>

<style>
  dialog {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    margin: 0;
    padding: var(--space-3);
    border: solid transparent;
    border-width: var(--safe-area);
    background: var(--veil);
    color: inherit;
    overscroll-behavior: contain;
    touch-action: manipulation;
    animation: fade-in var(--quick);
  }

  dialog[open] {
    display: flex;
  }

  dialog::backdrop {
    background: none;
  }

  /* A hanging scroll: paper on a silk border, between two rods. */
  .sheet {
    position: relative;
    width: min(100%, 24rem);
    margin: auto;
    padding: 20px var(--space-4) 22px;
    border: 2px solid var(--line);
    background: var(--card);
    box-shadow:
      inset 5px 0 0 var(--button-shade),
      inset -5px 0 0 var(--button-shade);
    font-size: 1rem;
    overflow-wrap: anywhere;
  }

  .sheet::before,
  .sheet::after {
    content: '';
    position: absolute;
    inset-inline: -10px;
    height: 16px;
    border: 2px solid var(--line);
    border-radius: 6px;
    background: linear-gradient(
      90deg,
      var(--gold) 10px,
      var(--wood-light) 0 calc(100% - 10px),
      var(--gold) 0
    );
    box-shadow: inset 0 -4px 0 #00000033;
  }

  .sheet::before {
    top: -8px;
  }

  .sheet::after {
    bottom: -8px;
  }

  .wide .sheet {
    width: min(100%, 44rem);
  }

  h2 {
    padding: var(--space-1) 36px;
    font-size: 1.4rem;
    text-align: center;
  }

  .sheet > :global(.close) {
    position: absolute;
    top: var(--space-3);
    right: var(--space-2);
  }

  :global([data-motion='full']) .sheet {
    animation: rise var(--beat) ease-out;
  }

  @keyframes rise {
    from {
      translate: 0 var(--space-3);
    }
  }
</style>
