export { afterPaint, whenIdle } from './defer.svelte';
