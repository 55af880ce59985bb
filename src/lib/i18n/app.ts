import en from './en/app';
import { translated } from './language.svelte';
import zh from './zh/app';

export const appText = translated({ en, zh });
