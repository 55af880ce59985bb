<script lang="ts">
  import { villageText } from '$lib/i18n/village';
  import { address } from '$lib/platform/address';
  import Page from '$lib/ui/Page.svelte';
  import { NextBuilding } from '$lib/village';
</script>

<Page title={villageText().brush.title} back={address('/')} returns><NextBuilding /></Page>
