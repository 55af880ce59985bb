<script lang="ts">
  import { page } from '$app/state';
  import { appText } from '$lib/i18n/app';
  import { mergePagesText } from '$lib/i18n/merge-pages';
  import { rulesetFor, rulesetNamed } from '$lib/merge/content';
  import { replayTips } from '$lib/merge/controller/tips';
  import { isPlayAddress, MAIN_MODE, modeAddress } from '$lib/merge/ui/addresses';
  import Rules from '$lib/merge/ui/pages/Rules.svelte';
  import { address, paramOf } from '$lib/platform/address';
  import { cameFrom, goBack, navigate } from '$lib/platform/navigation.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Page from '$lib/ui/Page.svelte';

  const asked = $derived(paramOf(page.url, 'ruleset'));
  const rules = $derived((asked && rulesetNamed(asked)) || rulesetFor(MAIN_MODE));

  function play(): void {
    const from = cameFrom();
    void (from && isPlayAddress(new URL(from, page.url)) ? goBack(from) : navigate(modeAddress(MAIN_MODE)));
  }

  function playWithTips(): void {
    replayTips();
    play();
  }
</script>

<Page title={mergePagesText().brush.rules} back={address('/merge/')} returns>
  <Rules {rules} />
  <div class="row">
    <Button look="primary" onclick={play}>{mergePagesText().play}</Button>
    <Button onclick={playWithTips}>{appText().replayLessons}</Button>
  </div>
</Page>

<style>
  .row {
    width: min(100%, 30rem);
    margin: var(--space-2) auto 0;
  }
</style>
