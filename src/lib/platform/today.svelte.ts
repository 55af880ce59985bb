/* eslint-disable svelte/prefer-svelte-reactivity -- these dates are read once and never changed */
import { onMount } from 'svelte';
import { on } from 'svelte/events';
import { dayOf, type Day } from '../core/day';

/** The local date, kept right while a component is on screen: at midnight, and on returning to the front. */
export function useToday(): () => Day {
  let today = $state(dayOf(new Date()));
  let timer: ReturnType<typeof setTimeout>;

  function look(): void {
    const now = new Date();
    const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
    today = dayOf(now);
    clearTimeout(timer);
    timer = setTimeout(look, +midnight - +now);
  }

  onMount(() => {
    look();
    const stop = on(document, 'visibilitychange', look);
    return () => {
      stop();
      clearTimeout(timer);
    };
  });
  return () => today;
}
