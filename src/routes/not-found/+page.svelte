<script lang="ts">
  import NotFound from '../+error.svelte';
</script>

<NotFound />
