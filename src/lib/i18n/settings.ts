import { dictionary } from './dictionary.svelte';
import type en from './en/settings';

export const settingsText = dictionary<typeof en>('settings');
