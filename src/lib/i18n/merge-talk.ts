import { dictionary } from './dictionary.svelte';
import type en from './en/merge-talk';

export const talkText = dictionary<typeof en>('merge-talk');
