import { drawingNameOf, masterOf, MASTERS, type Drawn } from './masters';

const FILES = import.meta.glob<string>('./art/*.svg', { query: '?raw', import: 'default', eager: true });

/** The SVG markup of each file in `art/`, by its name. A unit's is named after its kind, with its feet at y = 57 of 64. */
export const DRAWINGS: Record<string, string> = Object.fromEntries(
  Object.entries(FILES).map(([path, svg]) => [path.slice('./art/'.length, -'.svg'.length), svg]),
);
for (const name in MASTERS) DRAWINGS[`${name}-master`] = masterOf(name, DRAWINGS[name]);

export const drawingOf = (kind: Drawn): string => DRAWINGS[drawingNameOf(kind, DRAWINGS)];
