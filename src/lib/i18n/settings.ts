import en from './en/settings';
import { translated } from './language.svelte';
import zh from './zh/settings';

export const settingsText = translated({ en, zh });
