import en from './en/pieces';
import { translated } from './language.svelte';
import zh from './zh/pieces';

export const piecesText = translated({ en, zh });
