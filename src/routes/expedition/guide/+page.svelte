<script lang="ts">
  import { startAddress } from '$lib/expedition/ui/addresses';
  import Guide from '$lib/expedition/ui/pages/Guide.svelte';
  import { pagesText } from '$lib/i18n/expedition-pages';
  import Page from '$lib/ui/Page.svelte';
</script>

<Page title={pagesText().brush.guide} back={startAddress()} returns><Guide /></Page>
