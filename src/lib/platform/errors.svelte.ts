import { on } from 'svelte/events';

/** Whether something has thrown outside drawing, where no boundary catches it: in a handler, or a late import. */
export const uncaughtError = $state({ happened: false });

/** The root layout calls it once. */
export function watchForErrors(): void {
  // Extensions and in-app browsers throw in the page too; theirs are no reason to alarm the player.
  const note = (error: unknown): void => {
    if (error instanceof Error && `${error.message}${error.stack}`.includes('/_app/'))
      uncaughtError.happened = true;
  };
  $effect(() => {
    on(window, 'error', ({ error }) => note(error));
    on(window, 'unhandledrejection', ({ reason }) => note(reason));
  });
}
