<script lang="ts">
  import '$lib/ui/theme.css';
  import '$lib/ui/base.css';
  import { appText } from '$lib/i18n/app';
  import { address } from '$lib/platform/address';
  import { appearance, followSettings } from '$lib/platform/appearance.svelte';
  import { useInstall } from '$lib/platform/install.svelte';
  import { loadWhen } from '$lib/platform/load-when.svelte';
  import { watchForMishaps } from '$lib/platform/mishaps.svelte';
  import { useServiceWorker } from '$lib/platform/updates.svelte';
  import { save } from '$lib/save/save.svelte';
  import Announcer from '$lib/ui/Announcer.svelte';
  import { trackDialogs } from '$lib/ui/dialog-history.svelte';
  import Landscape from '$lib/ui/Landscape.svelte';
  import { bannerDue, unreportedDamage } from '$lib/ui/notices/due';
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();

  followSettings();
  trackDialogs();
  useServiceWorker();
  useInstall();
  watchForMishaps();
  const hasNotice = $derived(!!save.trouble || !!bannerDue() || unreportedDamage().length > 0);
  const notices = loadWhen(() => hasNotice, () => import('$lib/ui/notices/Notices.svelte'));
  $effect(() => void (document.documentElement.dataset.live = ''));
</script>

<svelte:head><meta name="theme-color" content={appearance.dark ? '#1c2338' : '#f6eedb'} /></svelte:head>

<Landscape />
<div class="app" data-saved={save.ready && !save.unsaved}>
  {#if notices.value}
    <notices.value.default />
  {:else if notices.failed && save.trouble}
    <p class="card" role="alert">{appText().notSaving}</p>
  {/if}
  <svelte:boundary onerror={(error) => console.error(error)}>
    {@render children()}
    {#snippet failed()}
      <!-- Bare, and a full load: what broke may be any component. -->
      <main class="card stack">
        <p>{appText().unexpected}</p>
        <a href={address('/')} data-sveltekit-reload>{appText().home}</a>
      </main>
    {/snippet}
  </svelte:boundary>
</div>
<Announcer />

<style>
  .app {
    position: relative;
    display: flex;
    flex-direction: column;
    min-height: 100dvh;
    padding: var(--safe-area);
  }
</style>
