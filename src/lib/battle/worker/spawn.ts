import type { CoachRequest, ExplainRequest, OpponentRequest } from '../bot';

export type JobRequest =
  | ({ kind: 'coach' } & CoachRequest)
  | ({ kind: 'explain' } & ExplainRequest)
  | ({ kind: 'opponent' } & OpponentRequest);

/** The worker that serves a `JobRequest` through `runJob`. */
export const spawn = (): Worker => new Worker(new URL('./entry.ts', import.meta.url), { type: 'module' });
