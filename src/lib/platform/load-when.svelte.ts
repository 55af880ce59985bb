export { loadWhen } from './defer.svelte';
