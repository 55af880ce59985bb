import { dictionary } from './dictionary.svelte';
import type en from './en/menu';

export const menuText = dictionary<typeof en>('menu');
