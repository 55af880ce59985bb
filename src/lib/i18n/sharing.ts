import en from './en/sharing';
import { translated } from './language.svelte';
import zh from './zh/sharing';

export const sharingText = translated({ en, zh });
