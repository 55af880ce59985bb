import en from './en/merge-guest';
import { translated } from './language.svelte';
import zh from './zh/merge-guest';

export const guestText = translated({ en, zh });
