import { dictionary } from './dictionary.svelte';
import type en from './en/puzzles';

export const puzzlesText = dictionary<typeof en>('puzzles');
