import { goto, pushState } from '$app/navigation';
import { navigating, page } from '$app/state';
import { untrack } from 'svelte';

// While any dialog is open the history has one more entry, so that Back closes the dialog and not the screen.

/** How to close each open dialog, topmost last. */
let open = $state.raw<(() => void)[]>([]);
let entry: 'none' | 'held' | 'leaving' = 'none';

/** Lets Back call `close`, until the returned function is called. */
export function closeOnBack(close: () => void): () => void {
  open = [...untrack(() => open), close];
  return () => queueMicrotask(() => (open = open.filter((other) => other !== close)));
}

/** Goes to another screen. From inside a dialog it takes the dialog's place in the history. */
export function leaveTo(address: string): Promise<void> {
  return goto(address, { replaceState: !!page.state.dialog });
}

/** Keeps the history in step with the open dialogs. The root layout calls it once. */
export function trackDialogs(): void {
  let lastAddress = '';
  let turn = $state(0);

  function reconcile(): void {
    if (navigating.to) return;
    const sameScreen = lastAddress === location.href;
    lastAddress = location.href;
    if (!page.state.dialog && entry !== 'none') {
      const playerWentBack = entry === 'held' && sameScreen;
      entry = 'none';
      if (playerWentBack) open.at(-1)?.();
      turn++;
    } else if (open.length > 0 && entry === 'none') {
      entry = 'held';
      if (!page.state.dialog) pushState('', { dialog: true });
    } else if (open.length === 0 && page.state.dialog && entry !== 'leaving') {
      entry = 'leaving';
      history.back();
    }
  }

  $effect(() => {
    void [open, page.state, navigating.to, turn];
    // A task later, when one dialog has had time to give way to another, and the router has started.
    const timer = setTimeout(reconcile);
    return () => clearTimeout(timer);
  });
}
