import { dictionary } from './dictionary.svelte';
import type en from './en/battle-pages';

export const battlePagesText = dictionary<typeof en>('battle-pages');

/** The passage on the five elements in the Book of Documents. Every language shows it in the original. */
export const HONG_FAN = {
  sentences: [
    '五行：一曰水，二曰火，三曰木，四曰金，五曰土。',
    '水曰润下，火曰炎上，木曰曲直，金曰从革，土爰稼穑。',
    '润下作咸，炎上作苦，曲直作酸，从革作辛，稼穑作甘。',
  ],
  source: '《尚书·洪范》',
};
