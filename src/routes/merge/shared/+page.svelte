<script lang="ts">
  import { page } from '$app/state';
  import { sharingText } from '$lib/i18n/sharing';
  import { decodeGame } from '$lib/merge/link';
  import DailyLock from '$lib/merge/ui/DailyLock.svelte';
  import Challenge from '$lib/merge/ui/pages/Challenge.svelte';
  import { save } from '$lib/save/save.svelte';
  import Problem from '$lib/ui/Problem.svelte';

  const hash = $derived(page.url.hash);
  const shared = $derived(decodeGame(hash));
</script>

{#if !shared.ok}
  <Problem message={sharingText().refusal[shared.reason]} />
{:else if save.ready}
  {#key hash}
    <DailyLock game={shared.value}><Challenge game={shared.value} {hash} /></DailyLock>
  {/key}
{/if}
