import { on } from 'svelte/events';

/** Kit fetches its error page at the start and lets a failure go uncaught, though it asks again when it needs the page. */
const ERROR_PAGE = '/_app/immutable/nodes/1.';

/** Whether something has thrown outside drawing, where no boundary catches it: in a handler, or a late import. */
export const uncaughtError = $state({ happened: false });

function note(error: unknown, event: Event): void {
  if (!(error instanceof Error)) return;
  if (error.message.includes(ERROR_PAGE)) event.preventDefault();
  // Extensions and in-app browsers throw in the page too; theirs are no reason to alarm the player.
  else if (`${error.message}${error.stack}`.includes('/_app/')) uncaughtError.happened = true;
}

/** The root layout calls it once. */
export function watchForErrors(): void {
  $effect(() => {
    on(window, 'error', (event) => note(event.error, event));
    on(window, 'unhandledrejection', (event) => note(event.reason, event));
  });
}
