import en from './en/merge-play';
import { translated } from './language.svelte';
import zh from './zh/merge-play';

export const playText = translated({ en, zh });
