<script lang="ts">
  import NotFound from '$lib/ui/NotFound.svelte';
</script>

<NotFound />
