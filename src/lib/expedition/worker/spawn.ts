/** The worker that answers a `Run` with the hint's `Move`, through `runJob`. */
export const spawn = (): Worker => new Worker(new URL('./entry.ts', import.meta.url), { type: 'module' });
