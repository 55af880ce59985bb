import en from './en/merge-talk';
import { translated } from './language.svelte';
import zh from './zh/merge-talk';

export const talkText = translated({ en, zh });
