import en from './en/home';
import { translated } from './language.svelte';
import zh from './zh/home';

export const homeText = translated({ en, zh });
