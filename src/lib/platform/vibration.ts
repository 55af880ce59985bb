export { vibrate } from './sound.svelte';
