<script lang="ts">
  import { page } from '$app/state';
  import { loadWhen } from '$lib/platform/defer.svelte';
  import ErrorScreen from '$lib/ui/ErrorScreen.svelte';

  // Kit loads this page with every other, so it carries as little as it can.
  const notFound = loadWhen(
    () => page.status === 404,
    () => import('$lib/ui/NotFound.svelte'),
  );
</script>

{#if page.status !== 404 || notFound.failed}
  <ErrorScreen />
{:else if notFound.value}
  <notFound.value.default />
{/if}
