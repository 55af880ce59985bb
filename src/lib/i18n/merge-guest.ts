import { dictionary } from './dictionary.svelte';
import type en from './en/merge-guest';

export const guestText = dictionary<typeof en>('merge-guest');
