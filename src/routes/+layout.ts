import { loadWords, packFor } from '$lib/i18n/dictionary.svelte';
import { firstRead } from '$lib/save/save.svelte';
import type { LayoutLoad } from './$types';

export const prerender = true;
export const trailingSlash = 'always';
// Every screen shows the player's own progress and language, so markup made at build time would be drawn twice.
export const ssr = false;

export const load: LayoutLoad = async ({ route }) => {
  try {
    await Promise.all([loadWords(packFor(route.id)), firstRead]);
  } catch (error) {
    // Without words no screen can say so: the script in app.html does.
    dispatchEvent(new Event('wordsmissing'));
    throw error;
  }
};
