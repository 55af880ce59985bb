import en from './en/levels';
import { translated } from './language.svelte';
import zh from './zh/levels';

export const levelsText = translated({ en, zh });
