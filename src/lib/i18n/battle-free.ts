import { dictionary } from './dictionary.svelte';
import type en from './en/battle-free';

export const freeText = dictionary<typeof en>('battle-free');
