// All of a run's screen that the camp's first tap does not need.
export { default as Leaving } from '../camp/Leaving.svelte';
export { default as PayOff } from '../camp/PayOff.svelte';
export { default as Sheets } from '../camp/Sheets.svelte';
export { sound } from '../camp/sounds';
export { default as RunEnd } from '../end/RunEnd.svelte';
export { default as DayFight } from '../fight/DayFight.svelte';
export { default as Market } from '../market/Market.svelte';
export { default as Menu } from './Menu.svelte';
