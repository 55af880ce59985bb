import { dictionary } from './dictionary.svelte';
import type en from './en/expedition-pages';

export const pagesText = dictionary<typeof en>('expedition-pages');
