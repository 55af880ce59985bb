import en from './en/notices';
import { translated } from './language.svelte';
import zh from './zh/notices';

export const noticesText = translated({ en, zh });
