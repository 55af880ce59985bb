export { catchInstallPrompt } from './install.svelte';
