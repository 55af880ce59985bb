// All that the game screen draws after the board, as one download.
export { default as Purse } from '$lib/ui/Purse.svelte';
export { default as RollingNumber } from '$lib/ui/RollingNumber.svelte';
export { default as Extras } from './Extras.svelte';
