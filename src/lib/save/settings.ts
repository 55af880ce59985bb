import * as v from 'valibot';
import { LANGUAGES } from '../i18n/languages';
import { definePart } from './part';
import { save } from './save.svelte';

const settingsSchema = v.object({
  language: v.picklist(['auto', ...LANGUAGES]),
  theme: v.picklist(['auto', 'light', 'dark']),
  music: v.boolean(),
  effects: v.boolean(),
  vibration: v.boolean(),
});
type Settings = v.InferOutput<typeof settingsSchema>;

export const SETTINGS = definePart('settings', settingsSchema, {
  language: 'auto',
  theme: 'auto',
  music: true,
  effects: true,
  vibration: true,
});

export const settings = (): Settings => save.read(SETTINGS);

export function changeSettings(changes: Partial<Settings>): void {
  save.update(SETTINGS, (current) => ({ ...current, ...changes }));
}
