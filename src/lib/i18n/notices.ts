import { dictionary } from './dictionary.svelte';
import type en from './en/notices';

export const noticesText = dictionary<typeof en>('notices');
