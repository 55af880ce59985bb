import en from './en/battle-play';
import { translated } from './language.svelte';
import zh from './zh/battle-play';

export const playText = translated({ en, zh });
