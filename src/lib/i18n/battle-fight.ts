import en from './en/battle-fight';
import { translated } from './language.svelte';
import zh from './zh/battle-fight';

export const fightText = translated({ en, zh });
