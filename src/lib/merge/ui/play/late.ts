// All that the game screen draws after the board, as one download.
export { default as RollingNumber } from '$lib/ui/RollingNumber.svelte';
export { default as Extras } from './Extras.svelte';
