import { dictionary } from './dictionary.svelte';
import type en from './en/merge-play';

export const playText = dictionary<typeof en>('merge-play');
