import { dictionary } from './dictionary.svelte';
import type en from './en/merge-pages';

export const mergePagesText = dictionary<typeof en>('merge-pages');
