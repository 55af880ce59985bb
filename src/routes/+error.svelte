<script lang="ts">
  import { page } from '$app/state';
  import { appText } from '$lib/i18n/app';
  import Problem from '$lib/ui/Problem.svelte';

  const SHOWN_CHARACTERS = 80;
  const path = $derived(page.url.pathname.slice(0, SHOWN_CHARACTERS));
</script>

<Problem message={page.status >= 500 ? appText().unexpected : appText().notFound(path)} />
