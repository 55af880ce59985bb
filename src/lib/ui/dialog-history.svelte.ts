export { navigate as leaveTo } from '$lib/platform/navigation.svelte';
