import { dictionary } from './dictionary.svelte';
import type en from './en/expedition-day';

export const dayText = dictionary<typeof en>('expedition-day');
