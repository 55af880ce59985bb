/** The SVG markup of the files that a glob found, by their names. */
export const byName = (files: Record<string, string>): Record<string, string> =>
  Object.fromEntries(Object.entries(files).map(([path, svg]) => [path.replace(/.*\/|\.svg$/g, ''), svg]));

/** Each building, by its id, on a 96-unit box with its feet at y = 86. */
export const DRAWINGS = byName(
  import.meta.glob<string>('./art/buildings/*.svg', { query: '?raw', import: 'default', eager: true }),
);
