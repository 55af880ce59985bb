import { serveJob } from '../../core/job';
import { coach, opponent } from '../bot';
import { Scene, type Cue } from '../render/scene';
import { createClock } from './clock';
import type { Command, JobRequest } from './messages';

const post = (message: unknown): void => postMessage(message);
let scene: Scene;
const obey = createClock((frame) => {
  post(frame);
  scene.show(frame);
});

onmessage = ({ data }: MessageEvent<Command | JobRequest | ({ kind: 'cue' } & Cue)>): void => {
  if (data.kind === 'coach') return serveJob(coach(data), post);
  if (data.kind === 'opponent') return serveJob(opponent(data), post);
  if (data.kind === 'cue') return scene.cue(data);
  if (data.kind === 'start') scene = new Scene(data.placements, data.arena);
  if (data.kind === 'run') scene.run(data.speed);
  obey(data);
};
