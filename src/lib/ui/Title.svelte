<script lang="ts">
  import { appText } from '$lib/i18n/app';

  let { title }: { title: string } = $props();
  const name = $derived(appText().brush.name);
</script>

<svelte:head><title>{title === name ? name : `${title} · ${name}`}</title></svelte:head>
