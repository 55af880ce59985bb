<script lang="ts">
  import { page } from '$app/state';
  import { readBattleCode } from '$lib/battle/link';
  import SharedPlay from '$lib/battle/ui/free/SharedPlay.svelte';
  import { appText } from '$lib/i18n/app';
  import { sharingText } from '$lib/i18n/sharing';
  import { save } from '$lib/save/save.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import Title from '$lib/ui/Title.svelte';

  const code = $derived(save.ready ? page.url.hash : undefined);
  const read = $derived(code === undefined ? undefined : readBattleCode(code));
</script>

{#if !read}
  <Title title={appText().brush.battle} />
{:else if read.ok}
  {#key code}<SharedPlay shared={read.value} />{/key}
{:else}
  <Problem message={sharingText().refusal[read.reason]} />
{/if}
