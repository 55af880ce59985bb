import { dictionary } from './dictionary.svelte';
import type en from './en/battle-fight';

export const fightText = dictionary<typeof en>('battle-fight');
