import en from './en/merge-review';
import { translated } from './language.svelte';
import zh from './zh/merge-review';

export const mergeReviewText = translated({ en, zh });
