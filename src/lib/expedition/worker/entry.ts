import { serveJob } from '../../core/job';
import { suggest } from '../bot';
import { replay } from '../link/replay';
import type { JobRequest } from './spawn';

const post = (message: unknown): void => postMessage(message);

onmessage = ({ data }: MessageEvent<JobRequest>): void => {
  if (data.kind === 'hint') post({ result: suggest(data.run) });
  else serveJob(replay(data.record), post);
};
