/** Element War's one worker. It plays and draws fights, and serves a `JobRequest` through `runJob`. */
export const spawn = (): Worker => new Worker(new URL('./entry.ts', import.meta.url), { type: 'module' });
