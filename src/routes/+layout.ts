import { browser } from '$app/environment';
import { loadWords, packFor } from '$lib/i18n/dictionary.svelte';
import type { LayoutLoad } from './$types';

export const prerender = true;
export const trailingSlash = 'always';

export const load: LayoutLoad = async ({ route }) => {
  try {
    await loadWords(packFor(route.id));
  } catch (error) {
    // Without words no screen can say so: the script in app.html does.
    if (browser) dispatchEvent(new Event('wordsmissing'));
    throw error;
  }
};
