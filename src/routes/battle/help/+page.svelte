<script lang="ts">
  import { page } from '$app/state';
  import { ELEMENTS_2, findRuleset } from '$lib/battle/content';
  import Cycles from '$lib/battle/ui/pages/Cycles.svelte';
  import HelpTopics from '$lib/battle/ui/pages/HelpTopics.svelte';
  import { battlePagesText } from '$lib/i18n/battle-pages';
  import { address, paramOf } from '$lib/platform/address';
  import Page from '$lib/ui/Page.svelte';

  const ruleset = $derived(findRuleset(paramOf(page.url, 'rules') ?? ELEMENTS_2.id) ?? ELEMENTS_2);
</script>

<Page title={battlePagesText().brush.help} back={address('/battle/')} returns>
  <Cycles {ruleset} />
  <HelpTopics {ruleset} />
</Page>
