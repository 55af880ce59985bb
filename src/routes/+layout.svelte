<script lang="ts">
  import '$lib/ui/theme.css';
  import '$lib/ui/base.css';
  import { appearance, followSettings } from '$lib/platform/appearance.svelte';
  import { useServiceWorker } from '$lib/platform/updates.svelte';
  import { save } from '$lib/save/save.svelte';
  import Announcer from '$lib/ui/Announcer.svelte';
  import { trackDialogs } from '$lib/ui/dialog-history.svelte';
  import Landscape from '$lib/ui/Landscape.svelte';
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();

  followSettings();
  trackDialogs();
  useServiceWorker();
  $effect(() => void (document.documentElement.dataset.live = ''));
</script>

<svelte:head><meta name="theme-color" content={appearance.dark ? '#1c2338' : '#f6eedb'} /></svelte:head>

<Landscape />
<div class="app" data-saved={save.ready && !save.unsaved}>
  {@render children()}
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
