import type { RunRecord } from '../link';
import type { Run } from '../rules';

export type JobRequest = { kind: 'hint'; run: Run } | { kind: 'replay'; record: RunRecord };

/** The worker that serves a `JobRequest` through `runJob`. */
export const spawn = (): Worker => new Worker(new URL('./entry.ts', import.meta.url), { type: 'module' });
