<script lang="ts">
  import { startAddress } from '$lib/expedition/ui/addresses';
  import Book from '$lib/expedition/ui/pages/Book.svelte';
  import { pagesText } from '$lib/i18n/expedition-pages';
  import Page from '$lib/ui/Page.svelte';
</script>

<Page title={pagesText().brush.book} back={startAddress()} returns><Book /></Page>
