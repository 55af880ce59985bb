<!-- @component A number that rolls up to its value: the greater the gain, the longer. A fall shows at once. -->
<script lang="ts">
  import { grouped } from '$lib/i18n/numbers';
  import { wantsLessMotion } from '$lib/platform/motion';
  import { untrack } from 'svelte';

  let { value }: { value: number } = $props();

  /** A smaller gain does not roll: while anything moves, a tap shows a frame later. */
  const LEAST_GAIN = 50;
  const MS_PER_DIGIT = 300;
  /** No eye reads faster, and each step is a layout. */
  const STEP_MS = 70;

  let shown = $state(untrack(() => value));

  $effect.pre(() => {
    const [from, to] = [untrack(() => shown), value];
    if (to - from < LEAST_GAIN || wantsLessMotion()) return void (shown = to);
    const [start, duration] = [performance.now(), Math.log10(to - from) * MS_PER_DIGIT];
    const timer = setInterval(() => {
      const left = Math.max(0, 1 - (performance.now() - start) / duration);
      shown = Math.round(to - (to - from) * left ** 2);
      if (left === 0) clearInterval(timer);
    }, STEP_MS);
    return () => clearInterval(timer);
  });
</script>

{grouped(shown)}
