import en from './en/dates';
import { translated } from './language.svelte';
import zh from './zh/dates';

export const datesText = translated({ en, zh });
