export { keepAwake } from './in-play.svelte';
