import { dictionary } from './dictionary.svelte';
import type en from './en/expedition';

export const expeditionText = dictionary<typeof en>('expedition');
