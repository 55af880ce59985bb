import { dictionary } from './dictionary.svelte';
import type en from './en/battle-play';

export const playText = dictionary<typeof en>('battle-play');
