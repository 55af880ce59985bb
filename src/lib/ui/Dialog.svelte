<!-- @component A modal dialog, open for as long as it is mounted. Esc, Back and a tap outside call `onclose`. -->
<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import { onMount, type Snippet } from 'svelte';
  import Button from './Button.svelte';
  import { closeOnBack } from './dialog-history.svelte';
  import closeIcon from './icons/close.svg?raw';

  interface Props {
    title: string;
    onclose: () => void;
    /** A screen reader still hears it. */
    hideTitle?: boolean;
    wide?: boolean;
    children: Snippet;
  }
  let { title, onclose, hideTitle, wide = false, children }: Props = $props();

  const id = $props.id();
  let dialog: HTMLDialogElement;
  let heading: HTMLElement;
  let pressed: EventTarget | null = null;

  onMount(() => {
    const opener = document.activeElement;
    dialog.showModal();
    heading.focus();
    const forget = closeOnBack(() => onclose());
    return () => {
      forget();
      if (opener instanceof HTMLElement) queueMicrotask(() => opener.focus({ preventScroll: true }));
    };
  });

  function onclickcapture(event: MouseEvent): void {
    // The tap that opened the dialog sends its click to whatever is now under the finger.
    if (event.detail > 0 && !pressed) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.target === dialog && pressed === dialog) onclose();
  }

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
  data-sveltekit-replacestate
  onpointerdown={(event) => (pressed = event.target)}
  oncancel={dismiss}
  onclose={() => dialog?.isConnected && dialog.showModal()}
  {onclickcapture}
  {onkeydown}
>
  <div class="card stack">
    <h2 {id} bind:this={heading} tabindex="-1" class={{ unseen: hideTitle }}>{title}</h2>
    {@render children()}
    <Button class="close" look="quiet" icon={closeIcon} aria-label={appText().close} onclick={onclose} />
  </div>
</dialog>

<style>
  dialog {
    width: 100%;
    max-width: none;
    height: 100dvh;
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
