import { serveJob } from '../../core/job';
import { hint, review } from '../bot';
import type { BotRequest } from './spawn';

self.onmessage = ({ data }: MessageEvent<BotRequest>): void => {
  if (data.job === 'hint') self.postMessage({ result: hint(data.game) });
  else serveJob(review(data.game), (message) => self.postMessage(message));
};
