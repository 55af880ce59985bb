import en from './en/battle-free';
import { translated } from './language.svelte';
import zh from './zh/battle-free';

export const freeText = translated({ en, zh });
