<script lang="ts">
  import { page } from '$app/state';
  import { appText } from '$lib/i18n/app';
  import { readable } from '$lib/platform/address';
  import { clipped } from './clipped';
  import Problem from './Problem.svelte';

  const SHOWN_CHARACTERS = 80;
  const path = $derived(clipped(readable(page.url.pathname), SHOWN_CHARACTERS));
</script>

<Problem message={appText().notFound(path)} />
