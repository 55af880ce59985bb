<script lang="ts">
  import { settingsText } from '$lib/i18n/settings';
  import { address } from '$lib/platform/address';
  import Page from '../Page.svelte';
  import About from './About.svelte';
  import type { Games } from './games';
  import LookAndSound from './LookAndSound.svelte';
  import SavedProgress from './SavedProgress.svelte';

  let { games }: { games: Games } = $props();
</script>

<Page title={settingsText().brush.title} back={address('/')}>
  <div>
    <LookAndSound />
    <SavedProgress {games} />
    <About />
  </div>
</Page>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: var(--space-3);
    align-items: start;
  }
</style>
