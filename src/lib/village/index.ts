// For the games' screens. The scene is not here, so that a result need not fetch it.
export { affordable, isBuilt } from './built';
export { default as NextBuilding } from './NextBuilding.svelte';
export { default as OpensWith } from './OpensWith.svelte';
export { default as Savings } from './Savings.svelte';
