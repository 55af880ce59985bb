import { dictionary } from './dictionary.svelte';
import type en from './en/causes';

export const causesText = dictionary<typeof en>('causes');
