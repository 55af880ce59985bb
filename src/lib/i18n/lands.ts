import { dictionary } from './dictionary.svelte';
import type en from './en/lands';

export const landsText = dictionary<typeof en>('lands');
