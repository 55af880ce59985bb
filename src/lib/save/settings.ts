import * as v from 'valibot';
import { definePart } from './part';
import { save } from './save.svelte';

const settingsSchema = v.object({
  /** `auto`, or a language's id. One that this version does not speak is kept, and acts as `auto`. */
  language: v.string(),
  theme: v.picklist(['auto', 'light', 'dark']),
  motion: v.optional(v.picklist(['system', 'full', 'reduced']), 'system'),
  music: v.boolean(),
  effects: v.boolean(),
  vibration: v.boolean(),
});
export type Settings = v.InferOutput<typeof settingsSchema>;

export const SETTINGS = definePart('settings', settingsSchema, {
  language: 'auto',
  theme: 'auto',
  motion: 'system',
  music: true,
  effects: true,
  vibration: true,
});

export const settings = (): Settings => save.read(SETTINGS);

export function changeSettings(changes: Partial<Settings>): void {
  save.update(SETTINGS, (current) => ({ ...current, ...changes }));
}
