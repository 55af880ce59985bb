import type { Parts } from './part';

type Migration = (parts: Parts) => Parts;

/** Step n turns format n + 1 into format n + 2. Each format has a fixture in `tests/fixtures/saves`. */
const MIGRATIONS: readonly Migration[] = [];

export const FORMAT = MIGRATIONS.length + 1;

export function migrate(parts: Parts, format: number, steps = MIGRATIONS): Parts {
  return steps.slice(format - 1).reduce((older, step) => step(older), parts);
}
