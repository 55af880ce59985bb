<script lang="ts">
  import { page } from '$app/state';
  import { readRunCode } from '$lib/expedition/link';
  import SharedLink from '$lib/expedition/ui/pages/SharedLink.svelte';
  import { sharingText } from '$lib/i18n/sharing';
  import Problem from '$lib/ui/Problem.svelte';

  const hash = $derived(page.url.hash);
  const read = $derived(readRunCode(hash));
</script>

{#if read.ok}
  {#key hash}<SharedLink record={read.value} />{/key}
{:else}
  <Problem message={sharingText().refusal[read.reason]} />
{/if}
