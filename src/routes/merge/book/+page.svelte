<script lang="ts">
  import { mergePagesText } from '$lib/i18n/merge-pages';
  import Book from '$lib/merge/ui/pages/Book.svelte';
  import { address } from '$lib/platform/address';
  import { save } from '$lib/save/save.svelte';
  import Page from '$lib/ui/Page.svelte';
</script>

<Page title={mergePagesText().brush.book} back={address('/merge/')}>
  {#if save.ready}<Book />{/if}
</Page>
