import { dictionary } from './dictionary.svelte';
import type en from './en/elements';

export const elementsText = dictionary<typeof en>('elements');
