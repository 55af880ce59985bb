<script lang="ts">
  import { noticesText } from '$lib/i18n/notices';
  import { acknowledgeCopies } from '$lib/save/actions';
  import type { Copy } from '$lib/save/copies';
  import Button from '../Button.svelte';
  import Dialog from '../Dialog.svelte';

  let { copies }: { copies: Copy[] } = $props();

  const text = $derived(noticesText().recovered);
  const names: Record<string, string> = $derived(noticesText().parts);
  const lost = $derived(
    new Set(copies.flatMap(({ part }) => (part === null ? [] : (names[part.split('.')[0]] ?? names.other)))),
  );
</script>

<Dialog title={text.title} onclose={acknowledgeCopies}>
  {#if copies.some(({ part }) => part === null)}<p>{text.whole}</p>{/if}
  {#if lost.size > 0}
    <p>{text.lost}</p>
    <ul class="refusal">
      {#each lost as name (name)}<li>{name}</li>{/each}
    </ul>
  {/if}
  <p>{text.rest}</p>
  <Button look="primary" onclick={acknowledgeCopies}>{text.understood}</Button>
</Dialog>

<style>
  ul {
    padding-left: 1.5em;
    list-style: disc;
  }
</style>
