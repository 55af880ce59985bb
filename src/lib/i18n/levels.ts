import { dictionary } from './dictionary.svelte';
import type en from './en/levels';

export const levelsText = dictionary<typeof en>('levels');
