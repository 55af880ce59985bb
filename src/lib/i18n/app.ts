import { dictionary } from './dictionary.svelte';
import type en from './en/app';

export const appText = dictionary<typeof en>('app');
