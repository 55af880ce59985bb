import type { Part, Parts } from '$lib/save/part';

/** What the settings need to know of the games. The route supplies it, as no shared folder imports one. */
export interface Games {
  parts: readonly Part<unknown>[];
  summarize(parts: Parts): { best: number; stars: number };
}
