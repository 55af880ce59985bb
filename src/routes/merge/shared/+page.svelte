<script lang="ts">
  import { page } from '$app/state';
  import { mergeReviewText } from '$lib/i18n/merge-review';
  import { sharingText } from '$lib/i18n/sharing';
  import { spoilsDaily } from '$lib/merge/controller/records';
  import { decodeGame } from '$lib/merge/link';
  import { dayOfSeed } from '$lib/merge/rules';
  import Challenge from '$lib/merge/ui/pages/Challenge.svelte';
  import { address } from '$lib/platform/address';
  import { save } from '$lib/save/save.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';

  const hash = $derived(page.url.hash);
  const shared = $derived(decodeGame(hash));
</script>

{#if !shared.ok}
  <Problem message={sharingText().refusal[shared.reason]} />
{:else if save.ready && spoilsDaily(shared.value)}
  <Problem message={mergeReviewText().dailyFirst(dayOfSeed(shared.value.seed))}>
    <Button href={address('/merge/play/?mode=daily')}>{mergeReviewText().toDaily}</Button>
  </Problem>
{:else if save.ready}
  {#key hash}<Challenge game={shared.value} {hash} />{/key}
{/if}
