import { dictionary } from './dictionary.svelte';
import type en from './en/sharing';

export const sharingText = dictionary<typeof en>('sharing');
