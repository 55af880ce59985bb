import { page } from '$app/state';
import { install } from '$lib/platform/install.svelte';
import { mishap } from '$lib/platform/mishaps.svelte';
import { updates } from '$lib/platform/updates.svelte';
import { COPIES, type Copy } from '$lib/save/copies';
import { save } from '$lib/save/save.svelte';

/** The one banner that may stand beside the alert about saving. Installing waits for the calm of the home screen. */
export function bannerDue(): 'mishap' | 'update' | 'install' | undefined {
  if (mishap.happened) return 'mishap';
  if (updates.offered) return 'update';
  if (install.worthOffering && page.route.id === '/') return 'install';
}

export const unreportedDamage = (): Copy[] =>
  save.read(COPIES).filter(({ cause, seen }) => cause === 'damaged' && !seen);
