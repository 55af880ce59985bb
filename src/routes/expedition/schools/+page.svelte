<script lang="ts">
  import { page } from '$app/state';
  import { startAddress } from '$lib/expedition/ui/addresses';
  import Schools from '$lib/expedition/ui/pages/Schools.svelte';
  import { pagesText } from '$lib/i18n/expedition-pages';
  import { paramOf } from '$lib/platform/address';
  import Page from '$lib/ui/Page.svelte';
</script>

<Page title={pagesText().brush.schools} back={startAddress()} returns>
  <Schools asked={paramOf(page.url, 'school')} />
</Page>
