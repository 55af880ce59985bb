import { dictionary } from './dictionary.svelte';
import type en from './en/merge-review';

export const mergeReviewText = dictionary<typeof en>('merge-review');
