// How the player likes to watch a fight.
import { save } from '$lib/save/save.svelte';
import type { Speed } from '../stage';
import { PLAYBACK } from './parts';

interface PlaybackOptions {
  speed: Speed;
  numbers: boolean;
}

export const playbackOptions = (): PlaybackOptions => save.read(PLAYBACK);

export function changePlayback(change: Partial<PlaybackOptions>): void {
  save.update(PLAYBACK, (options) => ({ ...options, ...change }));
}
