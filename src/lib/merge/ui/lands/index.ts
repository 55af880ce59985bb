// All that a board needs to draw a land or a look, as one late download.
export { default as Backdrop } from './Backdrop.svelte';
export { PLACES } from './places';
export { default as Scenery } from './Scenery.svelte';
export { cellContents } from './words';
