export { watchForErrors as watchForMishaps } from './errors.svelte';
