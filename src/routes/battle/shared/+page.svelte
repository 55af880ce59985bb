<script lang="ts">
  import { page } from '$app/state';
  import { readBattleCode, writeBattleCode } from '$lib/battle/link';
  import SharedPlay from '$lib/battle/ui/shared/SharedPlay.svelte';
  import { appText } from '$lib/i18n/app';
  import { sharingText } from '$lib/i18n/sharing';
  import { save } from '$lib/save/save.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import Title from '$lib/ui/Title.svelte';

  const read = $derived(save.ready ? readBattleCode(page.url.hash) : undefined);
</script>

{#if !read}
  <Title title={appText().brush.battle} />
{:else if read.ok}
  {#key writeBattleCode(read.value)}<SharedPlay link={read.value} />{/key}
{:else}
  <Problem message={sharingText().refusal[read.reason]} />
{/if}
