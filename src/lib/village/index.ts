export { isBuilt } from './built';
export { default as OpensWith } from './OpensWith.svelte';
