import { wantsLessMotion } from '$lib/platform/motion';
import { tick } from 'svelte';

const GLIDE_MS = 350;

const floor = (): HTMLElement | null => document.querySelector('[data-testid="arena"]');

/** Call it before the screen changes. A small screen shows the camp's floor larger than the fight's, so it glides. */
export async function keepFloorInPlace(): Promise<void> {
  const from = floor()?.getBoundingClientRect();
  await tick();
  const next = floor();
  if (!from?.width || !next || wantsLessMotion()) return;
  const to = next.getBoundingClientRect();
  const transform = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`;
  if (from.width !== to.width)
    next.animate(
      { transform: [transform, 'none'], transformOrigin: ['0 0', '0 0'] },
      { duration: GLIDE_MS, easing: 'ease-out' },
    );
}
