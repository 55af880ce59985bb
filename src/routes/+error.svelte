<script lang="ts">
  import { page } from '$app/state';
  import { loadWhen } from '$lib/platform/load-when.svelte';
  import Mishap from '$lib/ui/Mishap.svelte';

  // Kit loads this page with every other, so it carries as little as it can.
  const notFound = loadWhen(
    () => page.status === 404,
    () => import('$lib/ui/NotFound.svelte'),
  );
</script>

{#if page.status !== 404 || notFound.failed}
  <Mishap />
{:else if notFound.value}
  <notFound.value.default />
{/if}
