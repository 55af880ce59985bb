<script lang="ts">
  import { appText } from '$lib/i18n/app';
  import Page from '$lib/ui/Page.svelte';
</script>

<Page title={appText().brush.name}><p></p></Page>
