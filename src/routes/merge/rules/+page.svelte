<script lang="ts">
  import { goto } from '$app/navigation';
  import { appText } from '$lib/i18n/app';
  import { mergePagesText } from '$lib/i18n/merge-pages';
  import { lessons } from '$lib/merge/controller/parts';
  import Rules from '$lib/merge/ui/pages/Rules.svelte';
  import { address } from '$lib/platform/address';
  import Button from '$lib/ui/Button.svelte';
  import Page from '$lib/ui/Page.svelte';

  function replayLessons(): void {
    lessons.replay();
    void goto(address('/merge/play/'));
  }
</script>

<Page title={mergePagesText().brush.rules} back={address('/merge/')}>
  <Rules />
  <div class="row">
    <Button look="primary" href={address('/merge/play/')}>{mergePagesText().play}</Button>
    <Button onclick={replayLessons}>{appText().replayLessons}</Button>
  </div>
</Page>

<style>
  .row {
    width: min(100%, 30rem);
    margin: var(--space-2) auto 0;
  }
</style>
