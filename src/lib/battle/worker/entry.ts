import { serveJob } from '../../core/job';
import { coach, opponent } from '../bot';
import { createClock } from './clock';
import type { Command, JobRequest } from './messages';

const post = (message: unknown): void => postMessage(message);
const obey = createClock((frame) => postMessage(frame, { transfer: [frame.events.buffer] }));

onmessage = ({ data }: MessageEvent<Command | JobRequest>): void => {
  if (data.kind === 'coach') serveJob(coach(data), post);
  else if (data.kind === 'opponent') serveJob(opponent(data), post);
  else obey(data);
};
