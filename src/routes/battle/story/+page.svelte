<script lang="ts">
  import StoryScroll from '$lib/battle/ui/pages/StoryScroll.svelte';
  import { battlePagesText } from '$lib/i18n/battle-pages';
  import { address } from '$lib/platform/address';
  import Page from '$lib/ui/Page.svelte';
</script>

<Page title={battlePagesText().brush.story} back={address('/battle/')}><StoryScroll /></Page>
