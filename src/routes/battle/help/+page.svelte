<script lang="ts">
  import Cycles from '$lib/battle/ui/pages/Cycles.svelte';
  import HelpTopics from '$lib/battle/ui/pages/HelpTopics.svelte';
  import { battlePagesText } from '$lib/i18n/battle-pages';
  import { address } from '$lib/platform/address';
  import Page from '$lib/ui/Page.svelte';
</script>

<Page title={battlePagesText().brush.help} back={address('/battle/')}>
  <Cycles />
  <HelpTopics />
</Page>
