<!-- @component Holds back a shared game that would give away a daily board which can still count. -->
<script lang="ts">
  import { guestText } from '$lib/i18n/merge-guest';
  import { address } from '$lib/platform/address';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import { dayOfSeed } from '../rules';

  let { seed }: { seed: number } = $props();
</script>

<Problem message={guestText().spoils(dayOfSeed(seed))}>
  <Button look="primary" href={address('/merge/play/?mode=daily')}>{guestText().playDaily}</Button>
</Problem>
