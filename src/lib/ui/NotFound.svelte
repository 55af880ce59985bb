<script lang="ts">
  import { page } from '$app/state';
  import { appText } from '$lib/i18n/app';
  import Problem from './Problem.svelte';

  const SHOWN_CHARACTERS = 80;
  const path = $derived(page.url.pathname.slice(0, SHOWN_CHARACTERS));
</script>

<Problem message={appText().notFound(path)} />
