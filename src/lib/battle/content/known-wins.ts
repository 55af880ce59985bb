import type { LineUpRow } from './level';

export const KNOWN_WINS: Record<number, LineUpRow> = {};
