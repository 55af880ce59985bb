import { dictionary } from './dictionary.svelte';
import type en from './en/village';

export const villageText = dictionary<typeof en>('village');
