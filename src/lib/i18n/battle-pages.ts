import { dictionary } from './dictionary.svelte';
import type en from './en/battle-pages';

export const battlePagesText = dictionary<typeof en>('battle-pages');
