import { serveJob } from '../../core/job';
import { coach, opponent } from '../bot';
import type { JobRequest } from './spawn';

const post = (message: unknown): void => postMessage(message);

onmessage = ({ data }: MessageEvent<JobRequest>): void =>
  data.kind === 'coach' ? serveJob(coach(data), post) : serveJob(opponent(data), post);
