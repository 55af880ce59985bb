import type { Command } from './messages';
import { serveStage } from './service';

const obey = serveStage((news) => postMessage(news));

onmessage = ({ data }: MessageEvent<Command>): void => obey(data);
