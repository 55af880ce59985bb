import en from './en/merge-pages';
import { translated } from './language.svelte';
import zh from './zh/merge-pages';

export const mergePagesText = translated({ en, zh });
