// When each part of a step is seen and heard, in milliseconds from the tap.
import type { RunUpdate } from '../../controller/run-store.svelte';
import type { Merge, RunEvent } from '../../rules';

/** A group takes this long to slide together. */
export const SLIDE = 150;
const LANDING = 90;
const LINK = 300;

export const slidesAt = ({ chain }: Merge): number => LANDING + (chain - 1) * LINK;
export const popsAt = (merge: Merge): number => slidesAt(merge) + SLIDE;

export const eventsOf = (update: RunUpdate | undefined): RunEvent[] =>
  update?.kind === 'moved' ? update.events : [];

export const mergesOf = (update: RunUpdate | undefined): Merge[] =>
  eventsOf(update).filter((event) => event.type === 'merged');
