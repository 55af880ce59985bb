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
  <div class="card stack">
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

  .card {
    position: relative;
    width: min(100%, 24rem);
    margin: auto;
    font-size: 1rem;
    overflow-wrap: anywhere;
  }

  .wide .card {
    width: min(100%, 44rem);
  }

  h2 {
    padding: var(--space-1) 36px;
    font-size: 1.4rem;
    text-align: center;
  }

  .card > :global(.close) {
    position: absolute;
    top: var(--space-2);
    right: var(--space-2);
  }

  @media (prefers-reduced-motion: no-preference) {
    .card {
      animation: rise var(--beat) ease-out;
    }
  }

  @keyframes rise {
    from {
      translate: 0 var(--space-3);
    }
  }
</style>
