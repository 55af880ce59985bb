import { untrack } from 'svelte';

/** The latest lines for a screen reader. Each has its own key, so the same words twice are read twice. */
let lines = $state.raw<{ key: number; text: string }[]>([]);
export const spokenLines = (): typeof lines => lines;

const LINES_KEPT = 3;
let key = 0;

/** Tells a screen reader what just happened. Text in a dialog is read with the dialog and needs none of this. */
export function announce(text: string): void {
  lines = [...untrack(() => lines).slice(1 - LINES_KEPT), { key: key++, text }];
}
