// One answer for script and CSS: `data-motion` on the root is `full` or `reduced`. A style moves things only
// under `:global([data-motion='full'])`, so nothing flies before the player's choice is known.
import { on } from 'svelte/events';
import { save } from '../save/save.svelte';
import { settings } from '../save/settings';

/** When true, things fade instead of flying and nothing shakes. */
export const wantsLessMotion = (): boolean => document.documentElement.dataset.motion === 'reduced';

/** Makes the root follow the setting, and the system where that says so. The root layout runs it as an effect. */
export function followMotion(): (() => void) | undefined {
  if (!save.ready) return;
  const { motion } = settings();
  const systemReduces = matchMedia('(prefers-reduced-motion: reduce)');
  const apply = (): void => {
    const bySystem = systemReduces.matches ? 'reduced' : 'full';
    document.documentElement.dataset.motion = motion === 'system' ? bySystem : motion;
  };
  apply();
  return on(systemReduces, 'change', apply);
}
