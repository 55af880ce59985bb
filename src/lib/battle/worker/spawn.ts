import type { CoachRequest, OpponentRequest } from '../bot';

export type JobRequest = ({ kind: 'coach' } & CoachRequest) | ({ kind: 'opponent' } & OpponentRequest);

/** The worker that serves a `JobRequest` through `runJob`. */
export const spawn = (): Worker => new Worker(new URL('./entry.ts', import.meta.url), { type: 'module' });
