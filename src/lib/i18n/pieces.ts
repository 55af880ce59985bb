import { dictionary } from './dictionary.svelte';
import type en from './en/pieces';

export const piecesText = dictionary<typeof en>('pieces');
