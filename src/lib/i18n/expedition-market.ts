import { dictionary } from './dictionary.svelte';
import type en from './en/expedition-market';

export const marketText = dictionary<typeof en>('expedition-market');
