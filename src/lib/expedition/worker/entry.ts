import { suggest } from '../bot';
import type { Run } from '../rules';

onmessage = ({ data }: MessageEvent<Run>): void => postMessage({ result: suggest(data) });
