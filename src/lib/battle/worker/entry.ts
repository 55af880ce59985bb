import { serveJob } from '../../core/job';
import { coach, explain, opponent } from '../bot';
import type { JobRequest } from './spawn';

const post = (message: unknown): void => postMessage(message);

onmessage = ({ data }: MessageEvent<JobRequest>): void => {
  if (data.kind === 'coach') serveJob(coach(data), post);
  else if (data.kind === 'explain') serveJob(explain(data), post);
  else serveJob(opponent(data), post);
};
