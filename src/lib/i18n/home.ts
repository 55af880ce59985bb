import { dictionary } from './dictionary.svelte';
import type en from './en/home';

export const homeText = dictionary<typeof en>('home');
