<!-- @component How to install here. A chat app cannot: there, the backup's own lines say how to leave it. -->
<script lang="ts">
  import { noticesText } from '$lib/i18n/notices';
  import { install } from '$lib/platform/install-offer.svelte';
  import Button from '../Button.svelte';

  const text = $derived(noticesText().install);
</script>

{#if install.way === 'prompt'}
  <Button onclick={install.ask}>{text.title}</Button>
{:else if install.way === 'ios'}
  <ol>
    {#each text.ios as step (step)}<li>{step}</li>{/each}
  </ol>
  <p class="soft">{text.carryOver}</p>
{:else if install.way !== 'inApp'}
  <p class="soft">{text[install.way]}</p>
{/if}

<style>
  ol {
    padding-left: 1.5em;
    font-weight: 600;
    list-style: decimal;
  }
</style>
