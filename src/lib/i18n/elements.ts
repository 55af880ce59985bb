import en from './en/elements';
import { translated } from './language.svelte';
import zh from './zh/elements';

export const elementsText = translated({ en, zh });
