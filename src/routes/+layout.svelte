<script lang="ts">
  import '$lib/ui/theme.css';
  import '$lib/ui/base.css';
  import '$lib/ui/fonts.css';
  import { appText } from '$lib/i18n/app';
  import { appearance, followSettings } from '$lib/platform/appearance.svelte';
  import { catchInstallPrompt } from '$lib/platform/install.svelte';
  import { loadWhen } from '$lib/platform/defer.svelte';
  import { watchForErrors } from '$lib/platform/errors.svelte';
  import { followMotion } from '$lib/platform/motion';
  import { followHistory } from '$lib/platform/navigation.svelte';
  import { save } from '$lib/save/save.svelte';
  import Announcer from '$lib/ui/Announcer.svelte';
  import ErrorScreen from '$lib/ui/ErrorScreen.svelte';
  import { shieldTaps } from '$lib/ui/tap-shield.svelte';
  import TapShield from '$lib/ui/TapShield.svelte';
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();

  followSettings();
  $effect.pre(followMotion);
  followHistory();
  shieldTaps();
  catchInstallPrompt();
  watchForErrors();
  const notices = loadWhen(
    () => save.ready,
    () => import('$lib/ui/notices/Notices.svelte'),
  );
  const landscape = loadWhen(
    () => save.ready,
    () => import('$lib/ui/Landscape.svelte'),
  );
  document.documentElement.dataset.live = '';
</script>

<svelte:head><meta name="theme-color" content={appearance.dark ? '#1c2338' : '#f6eedb'} /></svelte:head>

{#if landscape.value}<landscape.value.default />{/if}
<div class="app" data-saved={save.ready && !save.unsaved}>
  {#if notices.value}
    <notices.value.default />
  {:else if notices.failed && save.trouble}
    <p class="card" role="alert">{appText().notSaving}</p>
  {/if}
  <svelte:boundary onerror={(error) => console.error(error)}>
    {@render children()}
    {#snippet failed()}<ErrorScreen />{/snippet}
  </svelte:boundary>
</div>
<Announcer />
<TapShield />

<style>
  .app {
    position: relative;
    display: flex;
    flex-direction: column;
    min-height: calc(100 * var(--vh));
    padding: var(--safe-area);
  }
</style>
